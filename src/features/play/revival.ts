import type { Edit } from '../../advice/edit.ts';
import { traceOf, undoRevival } from '../../advice/revival.ts';
import type { PlayRecord } from '../../character/play-record.ts';
import { isSame } from '../../character/same.ts';
import { withUids } from '../../character/uids.ts';
import type { RevivalTrace } from '../../character/vitals.ts';
import type { Rules } from '../../rules/rules.ts';
import { currentCharacter, edit } from '../../store/open-character.ts';

// Overcoming Death is the one thing in play that changes the build.

export function reviveInBuild({ label, recipe }: Edit): RevivalTrace {
  const before = withUids(currentCharacter());
  edit(label, recipe, { onFile: true });
  return traceOf(before, withUids(currentCharacter()));
}

/** For when the record's last change is undone. It does nothing unless that was a revival. */
export function undoInBuild(rules: Rules, { vitals: { revival }, undo: [last] = [] }: PlayRecord): void {
  if (!last || !revival || isSame(revival, last.vitals.revival)) return;
  const { label, recipe } = undoRevival(rules, revival);
  edit(label, recipe, { onFile: true });
}
