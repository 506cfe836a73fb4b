import { checkDocument } from '#documents/exchange/check-document.ts';
import type { Campaign } from '#core/rules/schema/campaign.ts';
import { forPlayers, type HomebrewPack, PACK_FORMAT, PACK_VERSION } from '#core/rules/schema/homebrew.ts';
import { ownCampaigns } from '#documents/own-campaigns.ts';
import { changeOnShelf, shelf } from '#documents/shelf.ts';
import { newId } from '#documents/storage/new-id.ts';
import { slugOf } from './draft.ts';

/** The random part keeps two authors' "House rules" apart. */
export function newPack(name: string): HomebrewPack {
  const id = `${slugOf(name) || 'pack'}-${newId()}`;
  return { format: PACK_FORMAT, version: PACK_VERSION, id, revision: 0, name, entries: [] };
}

export function ownCampaignsWith(packId: string): Campaign[] {
  return shelf().campaigns.filter(
    ({ id, packs }) => ownCampaigns().includes(id) && packs?.some((pack) => pack.id === packId),
  );
}

/** Campaigns that are run from here get the new version of a pack that they hold. One that was joined is its GM's to change. */
export function passOnToCampaigns(data: unknown): void {
  const reading = checkDocument('pack', data);
  if ('unreadable' in reading) return;
  const pack = forPlayers(reading.data);
  const isOlder = ({ id, revision }: HomebrewPack): boolean => id === pack.id && revision < pack.revision;
  for (const campaign of ownCampaignsWith(pack.id).filter(({ packs }) => packs?.some(isOlder))) {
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

/** Switches a pack on or off in a campaign. */
export function offerPack(campaign: Campaign, pack: HomebrewPack, isOn: boolean): void {
  changeOnShelf('campaign', campaign, (draft) => {
    draft.packs = [...(draft.packs ?? []).filter(({ id }) => id !== pack.id), ...(isOn ? [forPlayers(pack)] : [])];
  });
}
