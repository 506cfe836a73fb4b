import { modulesFor } from '#core/character/own-rules.ts';
import type { Entry, Unreadable } from '#documents/collection.ts';
import { type DeskCampaign, useDeskCampaign } from '#gm/campaigns/desk-campaign.ts';
import { usePast } from '#gm/campaigns/own-campaigns.ts';
import { onDesk, reviews } from './reviews.ts';
import { useModules } from '#documents/use-rules.ts';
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
