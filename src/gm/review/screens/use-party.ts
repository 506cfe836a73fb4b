import { isHangar } from '#systems/machines/hangar-file.ts';
import type { HomebrewPack } from '#core/rules/schema/homebrew.ts';
import { useDeskCampaign, usePast } from '#gm/campaigns/screens/use-campaigns.ts';
import { allowedPacks } from '#gm/review/brought.ts';
import { allowedFor, type Filed, isInParty, onDesk, reviews } from '#gm/review/reviews.ts';
import { useDocuments } from '#documents/screens/use-documents.ts';

/** The open desk's party, each with the packs of its own that count. */
export function useParty(): (Filed & { homebrew: HomebrewPack[] })[] {
  const { deskId, campaign } = useDeskCampaign();
  const past = usePast(campaign);
  const desk = onDesk(deskId, useDocuments(reviews));
  return desk
    .filter((one) => isInParty(one, desk) && !isHangar(one.review.latest.character))
    .map(({ id, review }) => ({
      id,
      review,
      homebrew: allowedPacks(review.latest.character, allowedFor(review, campaign, past)),
    }));
}
