import { newCharacter } from '#core/character/create.ts';
import type { Character } from '#core/character/schema.ts';
import type { Line, Stats } from '#core/engine/sheet.ts';
import { statsOf } from '#core/engine/stats.ts';
import { newTally, record, type Tally } from '#core/engine/tally.ts';
import { sum } from '#core/engine/values/stages.ts';
import { capped } from '#core/engine/values/sums.ts';
import { valueName } from '#core/rules/lookups.ts';
import type { Rules } from '#core/rules/rules.ts';
import { type Hand, usualFigure } from '#systems/machines/crew.ts';
import type { Robot } from '#systems/machines/schema/robot.ts';
import { buildFrame } from './frame.ts';
import type { Chassis } from './robot-sheet.ts';

type Homebrew = Character['homebrew'];

/** What a robot's `stats` came from, so that play can work them out again as a fight changes it. */
export const fileBehind = new WeakMap<Stats, { robot: Robot; homebrew: Homebrew }>();

/** A robot has a tally of its own, like a creature without a class. Its paths start at the robot. */
export function bodyTally(rules: Rules, homebrew: Homebrew, robot: Robot): { own: Tally; chassis: Chassis } {
  const creature = { ...newCharacter('', rules.version), gear: robot.gear, technology: robot.technology, homebrew };
  const own: Tally = { ...newTally(rules, creature, 0), machine: 'robot', bases: new Map() };
  return { own, chassis: buildFrame(own, robot) };
}

/** The figures of a loaded body that has no AI in it, with a pilot at the controls (R73). */
export function pilotedStats(own: Tally, { name, figures, inPlay }: Hand): Stats {
  const linesFor = (id: string): Line[] => [
    { label: name, detail: valueName(own.rules, id), amount: figures[id] ?? usualFigure(own.rules, id), ruling: 'R73' },
    ...(inPlay?.[id] ?? []),
  ];
  for (const id of ['attack', 'defence', 'perception']) record(own, own.bases!, id, linesFor(id));
  const stats = statsOf(own);
  const piloting = sum(linesFor('piloting'));
  // The cap comes last, after a weapon's speed.
  for (const value of [stats.values.defence, stats.values.initiative, ...stats.weapons.map((one) => one.initiative)]) {
    value.lines = capped(value.lines, piloting, { label: 'Capped at Piloting', ruling: 'R73' });
    value.total = Math.min(value.total, piloting);
  }
  return stats;
}
