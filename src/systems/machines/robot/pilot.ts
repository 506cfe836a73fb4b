import { valueName } from '#core/rules/lookups.ts';
import type { Line, Stats } from '#core/engine/sheet.ts';
import { statsOf } from '#core/engine/stats.ts';
import { record, type Tally } from '#core/engine/tally.ts';
import type { Crew } from '#systems/machines/crew.ts';
import { capped } from '#core/engine/values/sums.ts';

const OWN_FIGURES = ['attack', 'defence', 'perception'];

export const PILOT_FIGURES = [...OWN_FIGURES, 'piloting'];

/** The figures of a tally that has no AI, with a pilot at its controls (R73). */
export function pilotedStats(own: Tally, pilot: Crew): Stats {
  for (const id of OWN_FIGURES) {
    const line: Line = { label: pilot.name, detail: valueName(own.rules, id), amount: pilot.figure(id), ruling: 'R73' };
    record(own, own.bases!, id, [line]);
  }
  const stats = statsOf(own);
  const piloting = pilot.figure('piloting');
  // The cap comes last, after a weapon's speed.
  for (const value of [stats.values.defence, stats.values.initiative, ...stats.weapons.map((one) => one.initiative)]) {
    value.lines = capped(value.lines, piloting, { label: 'Capped at Piloting', ruling: 'R73' });
    value.total = Math.min(value.total, piloting);
  }
  return stats;
}
