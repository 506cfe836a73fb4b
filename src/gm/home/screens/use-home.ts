import { useDocument } from '#documents/screens/use-documents.ts';
import { useDeskCampaign } from '#gm/campaigns/screens/use-campaigns.ts';
import { homes } from '#gm/home/documents.ts';
import type { Home } from '#gm/home/records.ts';

/** The open desk's own, once anything has been written in it. */
export function useHome(): Home | undefined {
  const entry = useDocument(homes, useDeskCampaign().deskId);
  return entry && 'data' in entry ? entry.data : undefined;
}
