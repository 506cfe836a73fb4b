import { removeDocuments } from '../../components/remove-documents.ts';
import { type Campaign, CAMPAIGN_FORMAT, CAMPAIGN_VERSION } from '../../rules/schema/campaign.ts';
import { newId } from '../../storage/new-id.ts';
import { askToPersist } from '../../storage/persistence.ts';
import { renewCopies } from '../../store/library.ts';
import { claimCampaign } from '../../store/own-campaigns.ts';
import { changeOnShelf } from '../../store/shelf.ts';

export const LONGEST_NAME = 200;

export function changeCampaign(campaign: Campaign, recipe: (draft: Campaign) => void): void {
  changeOnShelf('campaign', campaign, recipe);
}

/** A new campaign of this browser's own, blank or a copy. Returns its id. */
export function addCampaign(original?: Campaign): string {
  const id = newId();
  const mark = ' (copy)';
  const name = original ? original.name.slice(0, LONGEST_NAME - mark.length) + mark : 'New campaign';
  const blank = { format: CAMPAIGN_FORMAT, version: CAMPAIGN_VERSION, id, revision: 0, name, rules: {} } as const;
  askToPersist();
  changeOnShelf('campaign', { ...blank, ...original, id, name, revision: 0 });
  claimCampaign(id);
  return id;
}

export async function removeCampaign({ id, name }: Pick<Campaign, 'id' | 'name'>): Promise<void> {
  await renewCopies();
  await removeDocuments([['campaign', id]], `Removed ${name}. Its characters keep their own copy of its rules.`);
}
