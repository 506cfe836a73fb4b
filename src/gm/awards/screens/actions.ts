import { removeDocuments } from '#documents/screens/remove-documents.ts';
import { awardFrom, awards, type FiledAward } from '#gm/awards/awards.ts';
import type { AwardRecord } from '#gm/awards/record.ts';
import { toast } from '#ui/toast.tsx';

export function give(record: AwardRecord): boolean {
  return awards.add(record, record.award.id) !== undefined;
}

export function giveAgain({ id, record: { from, award } }: FiledAward): void {
  const topic = `award ${id}`;
  const other = awardFrom(from);
  if (other && other.id !== id) {
    toast(`That loot has since been given in ${other.record.award.name}. Withdraw that first.`, { topic });
  } else if (awards.change(id, (draft) => delete draft.withdrawnAt)) toast(`${award.name} stands again.`, { topic });
}

export function withdraw(filed: FiledAward): void {
  const now = Date.now();
  if (!awards.change(filed.id, (draft) => (draft.withdrawnAt ??= now))) return;
  toast(`Withdrew ${filed.record.award.name}. Its link still opens, so Review points out any sheet that has it.`, {
    topic: `award ${filed.id}`,
    undo: () => giveAgain(filed),
  });
}

export function remove(id: string, name: string): void {
  void removeDocuments([['award', id]], `Deleted ${name}.`);
}
