import type { Edit } from '#core/advice/edit.ts';
import { traceOf, undoRevival } from '#play/hazards/revival-cost.ts';
import type { PlayRecord } from '#play/play-record.ts';
import { isSame } from '#core/character/same.ts';
import { withUids } from '#core/character/uids.ts';
import type { RevivalTrace } from '#play/vitals.ts';
import type { Rules } from '#core/rules/rules.ts';
import { currentCharacter, edit } from '#documents/screens/open-character.ts';
import { SYSTEMS } from '#systems/registry.ts';

// Overcoming Death is the one thing in play that changes the build.

export function reviveInBuild({ label, recipe }: Edit): RevivalTrace {
  const before = withUids(SYSTEMS, currentCharacter());
  edit(label, recipe);
  return traceOf(before, withUids(SYSTEMS, currentCharacter()));
}

/** For when the record's last change is undone. It does nothing unless that was a revival. */
export function undoInBuild(rules: Rules, { vitals: { revival }, undo: [last] = [] }: PlayRecord): void {
  if (!last || !revival || isSame(revival, last.vitals.revival)) return;
  const { label, recipe } = undoRevival(rules, revival);
  edit(label, recipe);
}
