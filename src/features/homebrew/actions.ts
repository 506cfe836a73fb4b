import { nameOfEntry } from '../../components/homebrew/words.ts';
import type { HomebrewPack, UncheckedEntry } from '../../rules/schema/homebrew.ts';
import { removeFromShelf, renewCopies } from '../../store/library.ts';
import { changePack } from '../../store/packs.ts';
import { toast } from '../../ui/toast.tsx';

export function tellNotStored(): void {
  toast('That was not done: this browser’s storage is full or blocked.');
}

function tellRemoved(name: string, undo: () => Promise<void>): void {
  const action = { label: 'Undo', onClick: () => void undo().catch(tellNotStored) };
  toast(`Removed ${name}. Characters that use it keep their own copy.`, { action });
}

export function removePack(id: string, name: string): void {
  removeFromShelf('pack', id).then((undo) => tellRemoved(name, undo), tellNotStored);
}

export function removeEntry(pack: HomebrewPack, entry: UncheckedEntry): void {
  const index = pack.entries.indexOf(entry);
  const isSame = (other: UncheckedEntry): boolean => JSON.stringify(other) === JSON.stringify(entry);
  const undo = (): Promise<void> => changePack(pack, (draft) => void draft.entries.splice(index, 0, entry));
  renewCopies()
    .then(() => changePack(pack, (draft) => void (draft.entries = draft.entries.filter((other) => !isSame(other)))))
    .then(() => tellRemoved(nameOfEntry(entry), undo), tellNotStored);
}
