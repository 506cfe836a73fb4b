import type { Entry, Unreadable } from '#documents/collection.ts';
import type { DeskCampaign } from '#gm/campaigns/desk-campaign.ts';
import { onDesk, reviews } from '#gm/review/reviews.ts';
import { useModules } from '#documents/screens/use-rules.ts';
import { type Case, caseOf } from '#gm/review/case.ts';
import { useDeskCampaign, usePast } from '#gm/campaigns/screens/use-campaigns.ts';
import { useDocuments } from '#documents/screens/use-documents.ts';
import { awards, everyAward } from '#gm/awards/awards.ts';
import { modulesFor } from '#systems/registry.ts';

export interface Desk extends DeskCampaign {
  cases: Case[];
  /** Nothing says whose they are, so every desk shows them. */
  damaged: Extract<Entry<never>, Unreadable>[];
}

export function useDesk(): Desk {
  const chosen = useDeskCampaign();
  const past = usePast(chosen.campaign);
  const all = useDocuments(reviews);
  const records = everyAward(useDocuments(awards));
  const filed = onDesk(chosen.deskId, all);
  const versions = filed.flatMap(({ review }) => [review.latest, review.approved, review.previous]);
  useModules(versions.flatMap((version) => (version ? modulesFor(version.character, chosen.campaign) : [])));
  return {
    ...chosen,
    cases: filed.map((one) => caseOf(one, chosen.campaign, past, records)),
    damaged: all.filter((one) => 'unreadable' in one),
  };
}
