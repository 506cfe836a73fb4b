import { useDocuments } from '#documents/screens/use-documents.ts';
import { useDeskCampaign } from '#gm/campaigns/screens/use-campaigns.ts';
import { encountersOn, type Filed } from '#play/encounter/filing.ts';
import { encounters } from '#play/encounter/store.ts';

/** Those of the open desk. */
export function useEncounters(): Filed[] {
  const { campaign, campaigns } = useDeskCampaign();
  return encountersOn(campaign?.id, useDocuments(encounters), campaigns);
}
