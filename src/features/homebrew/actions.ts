import { nameOfEntry } from '../../components/homebrew/words.ts';
import { removeDocuments } from '../../components/remove-documents.ts';
import type { HomebrewPack, UncheckedEntry } from '../../rules/schema/homebrew.ts';
import { renewCopies } from '../../store/library.ts';
import { changePack } from '../../store/packs.ts';
import { toast } from '../../ui/toast.tsx';

function removed(name: string): string {
  return `Removed ${name}. Characters that use it keep their own copy.`;
}

export function removePack(id: string, name: string): void {
  void renewCopies().then(() => removeDocuments([['pack', id]], removed(name)));
}

export function removeEntry(pack: HomebrewPack, entry: UncheckedEntry): void {
  const index = pack.entries.indexOf(entry);
  const isSame = (other: UncheckedEntry): boolean => JSON.stringify(other) === JSON.stringify(entry);
  const undo = (): void => void changePack(pack, (draft) => draft.entries.splice(index, 0, entry));
  void renewCopies().then(() => {
    changePack(pack, (draft) => void (draft.entries = draft.entries.filter((other) => !isSame(other))));
    toast(removed(nameOfEntry(entry)), { action: { label: 'Undo', onClick: undo } });
  });
}
