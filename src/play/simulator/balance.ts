import { apply } from '#play/apply.ts';
import { cast } from '#play/encounter/cast.ts';
import { BODIES, type Combatant, MOST_FIGHTERS } from '#play/encounter/encounter.ts';
import { rowId } from '#play/encounter/rows.ts';
import { encounterTable } from '#play/encounter/table.ts';
import { type Difficulty, offBy } from './difficulty.ts';
import { type Entrant, openingOf } from './fight.ts';
import type { Runs } from './simulate.ts';
import { added, emptyTally, type Tally } from './tally.ts';

// "Make it Hard": how many foes there should be. It never changes what they are.

/** By the row's id. */
export type Counts = Record<string, number>;

/** An attempt gets more runs only while it is too near the mark to tell. */
const LOOKS = [
  { runs: 30, sureBeyond: 1.5 },
  { runs: 100, sureBeyond: 0.8 },
  { runs: 300, sureBeyond: 0 },
];
const NEAR_ENOUGH = 0.2;

function isRankAndFile({ group, creature }: Combatant): boolean {
  return !!group || creature?.grade === 'mook' || creature?.grade === 'regular';
}

/** A leader stays one, as long as there is anyone else to add. */
function rowsToChange(fighters: Combatant[]): Counts {
  const foes = fighters.filter(({ side, deployed }) => side === 'opponents' && !deployed);
  const counts: Counts = {};
  for (const foe of foes.some(isRankAndFile) ? foes.filter(isRankAndFile) : foes)
    counts[rowId(foe)] = (counts[rowId(foe)] ?? 0) + 1;
  return counts;
}

/** From one of each to a full encounter, a foe at a time, in the proportions that the GM chose. */
export function ladderOf(fighters: Combatant[]): Counts[] {
  const now = Object.entries(rowsToChange(fighters));
  if (now.length === 0) return [];
  const room = MOST_FIGHTERS - fighters.length + now.reduce((all, [, count]) => all + count - 1, 0);
  const ladder: Counts[] = [Object.fromEntries(now.map(([id]) => [id, 1]))];
  for (let added = 0; added < room; added += 1) {
    const last = ladder.at(-1)!;
    const shareOf = ([id, count]: [string, number]): number => (last[id]! + 0.5) / count;
    const [id] = now.reduce((least, row) => (shareOf(row) < shareOf(least) ? row : least));
    ladder.push({ ...last, [id]: last[id]! + 1 });
  }
  return ladder;
}

/** By the command that the GM's screen will send, so that what is tried is what they get. */
export function withCounts(entrants: Entrant[], counts: Counts): Entrant[] {
  const builtFor = (one: Combatant): Entrant =>
    entrants.find(({ entry }) => BODIES.every((key) => entry[key] === one[key]))!;
  const command = { ...cast.setCounts(counts), id: 'added', at: 0, seed: 0 };
  const { fighters } = apply(encounterTable(builtFor), openingOf(entrants), command);
  return fighters.map((entry) => ({ ...builtFor(entry), entry }));
}

/** The numbers that come nearest to a difficulty. `fight` makes some of the runs of one attempt. */
export function countsFor(
  entrants: Entrant[],
  wanted: Difficulty,
  fight: (entrants: Entrant[], runs: Runs) => Tally,
): Counts {
  const ladder = ladderOf(entrants.map(({ entry }) => entry));
  function offAt(step: number): number {
    const tried = withCounts(entrants, ladder[step]!);
    let tally = emptyTally();
    for (const { runs, sureBeyond } of LOOKS) {
      tally = added(tally, fight(tried, { from: tally.runs, to: runs }));
      if (Math.abs(offBy(tally, wanted)) > sureBeyond) break;
    }
    return offBy(tally, wanted);
  }
  let fewer = { step: -1, off: -Infinity };
  let more = { step: ladder.length, off: Infinity };
  // Large fights are slow, so the search starts small, and doubles until it is past the mark.
  while (more.step - fewer.step > 1) {
    const step = Math.min(2 * fewer.step + 3, Math.floor((fewer.step + more.step) / 2));
    const off = offAt(step);
    if (off < 0) fewer = { step, off };
    else more = { step, off };
    if (Math.abs(off) < NEAR_ENOUGH) break;
  }
  return ladder[(-fewer.off <= more.off ? fewer : more).step] ?? {};
}
