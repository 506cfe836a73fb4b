import { isSame } from '#core/character/same.ts';
import { packFaults } from '#gm/homebrew/pack-faults.ts';
import { removeDocuments } from '#documents/screens/remove-documents.ts';
import { rulesName } from '#documents/summary-text.ts';
import { allOf } from '#core/rules/format.ts';
import type { HomebrewPack, UncheckedEntry } from '#core/rules/schema/homebrew.ts';
import { renewCopies } from '#documents/library.ts';
import { changePack, offerPack, ownCampaignsWith } from '#gm/homebrew/packs.ts';
import { shelf } from '#documents/shelf.ts';
import { toast } from '#ui/toast.tsx';
import { putBack, takeOut } from '#gm/homebrew/without-entry.ts';
import { nameOfEntry } from '#core/rules/homebrew.ts';

function removed(name: string, from: string[]): string {
  const also = from.length > 0 ? `, and took it out of ${allOf(from)}` : '';
  return `Removed ${name}${also}. Characters that use it keep their own copy.`;
}

/** It goes from the GM's campaigns too, where it could no longer be edited. */
export async function removePack({ id, name }: Pick<HomebrewPack, 'id' | 'name'>): Promise<void> {
  await renewCopies();
  const campaigns = ownCampaignsWith(id);
  function offer(isOn: boolean): void {
    for (const campaign of campaigns) {
      const held = campaign.packs!.find((pack) => pack.id === id)!;
      if (shelf().campaigns.some((one) => one.id === campaign.id)) offerPack(campaign, held, isOn);
    }
  }
  if (await removeDocuments([['pack', id]], removed(name, campaigns.map(rulesName)), () => offer(true))) offer(false);
}

function leftOut(): string[] {
  const { packs } = shelf();
  return packs.flatMap((pack) => [...packFaults(pack, packs).keys()].map(nameOfEntry));
}

export async function removeEntry(before: HomebrewPack, entry: UncheckedEntry): Promise<void> {
  await renewCopies();
  const wereOut = leftOut();
  if (!changePack(before, (draft) => takeOut(draft, entry))) return;
  const after = shelf().packs.find(({ id }) => id === before.id)!;
  const mended = after.entries.filter((one) => !before.entries.some((was) => was.id === one.id && isSame(was, one)));
  const stranded = leftOut().filter((name) => !wereOut.includes(name));
  const warning = stranded.length > 0 ? ` Left out of the rules without it: ${allOf(stranded)}.` : '';
  const undo = (): void => void changePack(before, (draft) => putBack(draft, entry, before, after));
  toast(removed(nameOfEntry(entry), mended.map(nameOfEntry)) + warning, { undo });
}
