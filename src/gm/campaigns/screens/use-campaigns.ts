import { useStore } from 'zustand';
import type { Campaign } from '#core/rules/schema/campaign.ts';
import { useDocument, useDocuments } from '#documents/screens/use-documents.ts';
import { useShelf } from '#documents/screens/use-rules.ts';
import { NO_PAST, type Past } from '#documents/campaign-past.ts';
import { deskAmong, type DeskCampaign, deskChoice } from '#gm/campaigns/desk-campaign.ts';
import { gmRecords, ownAmong } from '#documents/own-campaigns.ts';

export function useOwnCampaigns(): string[] {
  return ownAmong(useDocuments(gmRecords));
}

export function usePast(campaign: Campaign | undefined): Past {
  const record = useDocument(gmRecords, campaign?.id ?? '');
  return record && 'data' in record ? record.data.past : NO_PAST;
}

export function useDeskCampaign(): DeskCampaign {
  return deskAmong(useShelf().campaigns, useOwnCampaigns(), useStore(deskChoice).chosen);
}
