import { removeDocuments } from '#documents/screens/remove-documents.ts';
import { type Campaign, CAMPAIGN_FORMAT, CAMPAIGN_VERSION } from '#core/rules/schema/campaign.ts';
import { newId } from '#documents/storage/new-id.ts';
import { askToPersist } from '#documents/storage/persistence.ts';
import { chooseCampaign, deskCampaign } from '#gm/campaigns/desk-campaign.ts';
import { renewCopies } from '#documents/library.ts';
import { setGm } from '#documents/own-campaigns.ts';
import { passOnToCampaigns } from '#gm/homebrew/packs.ts';
import { changeOnShelf, shelf } from '#documents/shelf.ts';
import { copyName } from '#documents/summary-text.ts';

export function changeCampaign(campaign: Campaign, recipe: (draft: Campaign) => void): void {
  changeOnShelf('campaign', campaign, recipe);
}

/** A new campaign of this browser's own, blank or a copy. Returns its id. */
export function addCampaign(original?: Campaign): string {
  const id = newId();
  const name = original ? copyName(original.name) : 'New campaign';
  const blank = { format: CAMPAIGN_FORMAT, version: CAMPAIGN_VERSION, id, revision: 0, name, rules: {} } as const;
  // A first campaign becomes the open desk, and a second leaves that as it is.
  const { campaign: open, isCampaignGone } = deskCampaign();
  if (open || isCampaignGone) chooseCampaign(open?.id ?? id);
  askToPersist();
  changeOnShelf('campaign', { ...blank, ...original, id, name, revision: 0 });
  setGm(id, true);
  return id;
}

/** From now on it follows the packs that are installed here. */
export function claimCampaign({ id, revision }: Campaign): void {
  setGm(id, true, revision);
  for (const pack of shelf().packs) passOnToCampaigns(pack);
}

export async function removeCampaign({ id, name }: Pick<Campaign, 'id' | 'name'>): Promise<void> {
  await renewCopies();
  await removeDocuments(
    [['campaign', id]],
    `Removed ${name}. Its characters keep their own copy of its rules, and your reviews, encounters, cast, games and notes are now under “The book alone”.`,
  );
}
