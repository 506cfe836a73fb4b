import { modulesFor } from '../../character/own-rules.ts';
import type { Entry, Unreadable } from '../../store/collection.ts';
import { type DeskCampaign, useDeskCampaign } from '../../store/desk-campaign.ts';
import { usePast } from '../../store/own-campaigns.ts';
import { onDesk, reviews } from '../../store/reviews.ts';
import { useModules } from '../../store/use-rules.ts';
import { type Case, caseOf } from './case.ts';

export interface Desk extends DeskCampaign {
  cases: Case[];
  /** Nothing says whose they are, so every desk shows them. */
  damaged: Extract<Entry<never>, Unreadable>[];
}

export function useDesk(): Desk {
  const chosen = useDeskCampaign();
  const past = usePast(chosen.campaign);
  const all = reviews.useAll();
  const filed = onDesk(chosen.deskId, all);
  const versions = filed.flatMap(({ review }) => [review.latest, review.approved, review.previous]);
  useModules(versions.flatMap((version) => (version ? modulesFor(version.character, chosen.campaign) : [])));
  return {
    ...chosen,
    cases: filed.map((one) => caseOf(one, chosen.campaign, past)),
    damaged: all.filter((one) => 'unreadable' in one),
  };
}
