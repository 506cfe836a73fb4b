import type { Edit } from '#core/advice/edit.ts';
import type { Character } from '#core/character/schema.ts';
import { withUids } from '#core/character/uids.ts';
import type { Rules } from '#core/rules/rules.ts';
import { currentCharacter, edit } from '#documents/screens/open-character.ts';
import { sheetOf } from '#documents/sheet-of.ts';
import { alone } from '#play/alone.ts';
import { apply, isUndo } from '#play/apply.ts';
import type { Order } from '#play/command.ts';
import { play } from '#play/fighter-commands.ts';
import { filedBetween, unfile } from '#play/filed.ts';
import { applying, stamped } from '#play/send.ts';
import type { Filed } from '#play/vitals.ts';
import { expendGear } from '#systems/gear/supplies.ts';
import { shipmatesOf } from '#systems/machines/known-crew.ts';
import { SYSTEMS } from '#systems/registry.ts';
import { toast } from '#ui/toast.tsx';
import { undoInBuild } from './revival.ts';
import { changePlay, currentPlay } from './use-play.ts';
import { LIMITS } from '#core/character/limits.ts';

const file = (): Character => withUids(SYSTEMS, currentCharacter());

function editFile({ label, recipe }: Pick<Edit, 'label' | 'recipe'>): Filed {
  const before = file();
  edit(label, recipe);
  return filedBetween(before, file());
}

/** Plays a command for the open character. What it uses up leaves their file, and Undo puts it back. */
export function sendAlone(rules: Rules, order: Order): void {
  const { id = '', name } = currentCharacter();
  const table = alone({ name: name || 'Unnamed', rules, sheet: sheetOf(file(), rules), shipmates: shipmatesOf(id) });
  const command = stamped(order);
  const before = currentPlay(id);
  const after = apply(table, before, command);
  const { used = {}, owed = [], filed } = after.vitals;
  if (owed.length > 0 || Object.values(used).some((count) => count > 0)) {
    const label = after.undo?.[0]?.text ?? 'Use up supplies';
    const recipe: Edit['recipe'] = (draft) => {
      expendGear(rules, draft, used);
      for (const { credits, note } of owed)
        (draft.ledger ??= []).push({ credits: -credits, note: note.slice(0, LIMITS.lineLength) });
    };
    command.filed = editFile({ label, recipe });
  }
  changePlay(id, applying(table, command));
  if (!isUndo(command) || after === before) return;
  undoInBuild(rules, before);
  const last = before.vitals.filed;
  if (!last || last.by === filed?.by) return;
  edit(`Undo: ${before.undo![0]!.text}`, (draft) => {
    if (!unfile(rules, draft, last))
      toast('That has since been changed in the builder, so your gear and log stay as they are.');
  });
}

/** Loot and spending: an edit of the gear or the log, as a step of play. */
export function editInPlay(rules: Rules, change: Pick<Edit, 'label' | 'recipe'>): void {
  const filed = editFile(change);
  if (filed.changes.length > 0) sendAlone(rules, { ...play.roll(), note: change.label, filed });
}
