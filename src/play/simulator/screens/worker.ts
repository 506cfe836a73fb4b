import { derive } from '#core/engine/derive.ts';
import { remembered } from '#core/rules/remembered.ts';
import type { Rules } from '#core/rules/rules.ts';
import { builtFrom } from '#play/encounter/build.ts';
import type { Combatant } from '#play/encounter/encounter.ts';
import { type Counts, countsFor } from '#play/simulator/balance.ts';
import type { Difficulty } from '#play/simulator/difficulty.ts';
import { type Entrant, simulate } from '#play/simulator/simulate.ts';
import { added, emptyTally, type Tally } from '#play/simulator/tally.ts';
import { withCode } from '#systems/for-workers.ts';

/** One of those who fight, with the rules that they play by. */
export interface Contestant {
  entry: Combatant;
  rules: Rules;
}

/** With `wanted`, it asks for the numbers of foes that make it so. */
export interface Job {
  contestants: Contestant[];
  runs: number;
  wanted?: Difficulty;
}

export type Report = { tally: Tally } | { trying: number } | { counts: Counts };

/** Always the same, so that a figure changes only when the fight does. */
const SEED = 1;
const BATCH = 100;

const completed = remembered(withCode);

async function entrantOf({ entry, rules: posted }: Contestant): Promise<Entrant> {
  const rules = await completed(posted);
  return {
    entry,
    ...builtFrom(entry, [], { rulesFor: () => rules, sheetOf: (character) => derive(rules, character) }),
  };
}

async function run({ contestants, runs, wanted }: Job): Promise<void> {
  const entrants = await Promise.all(contestants.map(entrantOf));
  if (wanted) {
    const counts = countsFor(entrants, wanted, (tried, some) => {
      postMessage({ trying: tried.filter(({ entry }) => entry.side === 'opponents').length } satisfies Report);
      return simulate(tried, some, SEED);
    });
    return postMessage({ counts } satisfies Report);
  }
  for (let tally = emptyTally(); tally.runs < runs;) {
    tally = added(tally, simulate(entrants, { from: tally.runs, to: Math.min(runs, tally.runs + BATCH) }, SEED));
    postMessage({ tally } satisfies Report);
  }
}

// reportError reaches the page as the worker's `error` event, which a rejection would not.
addEventListener('message', ({ data }: MessageEvent<Job>) => void run(data).catch(reportError));
