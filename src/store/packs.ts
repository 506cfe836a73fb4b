import { checkDocument } from '../exchange/check-document.ts';
import type { HomebrewPack } from '../rules/schema/homebrew.ts';
import { changeOnShelf, shelf } from './shelf.ts';

/** Campaigns on the shelf that hold an older copy of this pack get the new one. */
export function passOnToCampaigns(data: unknown): void {
  const reading = checkDocument('pack', data);
  if ('unreadable' in reading) return;
  const pack = reading.document;
  const isOlder = ({ id, revision }: HomebrewPack): boolean => id === pack.id && revision < pack.revision;
  for (const campaign of shelf().campaigns.filter(({ packs }) => packs?.some(isOlder))) {
    changeOnShelf('campaign', campaign, (draft) => {
      draft.packs = draft.packs?.map((held) => (isOlder(held) ? pack : held));
    });
  }
}

/** `changeOnShelf` for a pack, which campaigns follow. */
export function changePack(pack: HomebrewPack, recipe?: (draft: HomebrewPack) => void): boolean {
  const isChanged = changeOnShelf('pack', pack, recipe);
  passOnToCampaigns(shelf().packs.find(({ id }) => id === pack.id));
  return isChanged;
}
