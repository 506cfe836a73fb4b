import type { Rules } from '../../rules/rules.ts';
import { useDeskCampaign } from '../../store/desk-campaign.ts';
import { rulesWith } from '../../store/rules.ts';
import { useShelf } from '../../store/shelf.ts';

/** The rules to look things up in outside a character: those of the campaign named, or else the open one, and every pack. */
export function useTableRules(campaignId?: string): Rules {
  const { campaign, campaigns } = useDeskCampaign();
  return rulesWith(campaigns.find(({ id }) => id === campaignId) ?? campaign, useShelf().packs);
}
