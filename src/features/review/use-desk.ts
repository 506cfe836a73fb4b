import { modulesFor } from '../../character/own-rules.ts';
import { oneLine } from '../../rules/format.ts';
import type { Campaign } from '../../rules/schema/campaign.ts';
import { type DeskCampaign, useDeskCampaign } from '../../store/desk-campaign.ts';
import { type Filed, useReviews } from '../../store/reviews.ts';
import { useModules } from '../../store/use-rules.ts';
import { type Case, caseOf } from './case.ts';

export interface Desk extends DeskCampaign {
  cases: Case[];
  damaged: Exclude<Filed, { review: unknown }>[];
}

export function useDesk(): Desk {
  const chosen = useDeskCampaign();
  const filed = useReviews();
  const versions = filed.flatMap((one) =>
    'review' in one ? [one.review.latest, one.review.approved, one.review.previous] : [],
  );
  useModules(versions.flatMap((version) => (version ? modulesFor(version.character, chosen.campaign) : [])));
  return {
    ...chosen,
    cases: filed.flatMap((one) => ('review' in one ? caseOf(one.id, one.review, chosen.campaign) : [])),
    damaged: filed.filter((one) => 'unreadable' in one),
  };
}

export function rulesName(campaign: Campaign | undefined): string {
  return campaign ? `“${oneLine(campaign.name)}”` : 'the book alone';
}
