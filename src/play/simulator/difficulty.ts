import type { Tally } from './tally.ts';

// One word for how a simulated fight goes. The scale is ours.

export const DIFFICULTIES = ['trivial', 'easy', 'fair', 'hard', 'deadly'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

interface Measure {
  name: string;
  count: (tally: Tally) => number;
  /** The share of fights at which each difficulty after the first begins. */
  from: number[];
}

/** The worst of these gives the word. */
export const MEASURES: Measure[] = [
  // A ship may be behind when the rounds run out, with no harm that matters.
  {
    name: 'The party is beaten',
    count: ({ losses, withFall }) => Math.min(losses, withFall),
    from: [0.01, 0.04, 0.12, 0.35],
  },
  { name: 'Someone falls', count: ({ withFall }) => withFall, from: [0.05, 0.25, 0.6] },
  { name: 'Someone dies', count: ({ withDeath }) => withDeath, from: [0.02, 0.1, 0.25, 0.5] },
];

/** The place of the difficulty in `DIFFICULTIES`, and as its fraction the way to the next. */
function dangerOf(tally: Tally): number {
  const places = MEASURES.map(({ count, from }) => {
    const share = count(tally) / tally.runs;
    const place = from.filter((least) => share >= least).length;
    const [least, next] = [from[place - 1] ?? 0, from[place] ?? 1];
    return place + Math.min(0.99, (share - least) / (next - least));
  });
  return Math.max(...places);
}

export function difficultyOf(tally: Tally): Difficulty {
  return DIFFICULTIES[Math.floor(dangerOf(tally))]!;
}

/** How far the fights were from the middle of a difficulty. Above 0, they were harder. */
export function offBy(tally: Tally, wanted: Difficulty): number {
  return dangerOf(tally) - DIFFICULTIES.indexOf(wanted) - 0.5;
}
