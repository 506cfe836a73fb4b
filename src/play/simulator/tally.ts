/** What became of one of the party, over all the fights. */
export interface MemberTally {
  /** The fighter's. */
  id: string;
  name: string;
  /** The fights in which they fell, those in which they died among them. */
  fell: number;
  died: number;
  /** In all. In one fight it is no more than they began with. */
  lifeLost: number;
}

/** How some fights went, for the party. It is all counts, so those of several batches add up. */
export interface Tally {
  runs: number;
  wins: number;
  losses: number;
  draws: number;
  /** The fights in which someone of the party fell, and those in which someone died. */
  withFall: number;
  withDeath: number;
  /** At `n`, the fights that took `n` rounds. It ends at the longest. */
  rounds: number[];
  /** At `n`, the fights in which the party lost from `n` up to `n + 1` tenths of the life that it began with. */
  lifeLost: number[];
  /** In the order given. */
  members: MemberTally[];
}

export const LIFE_BANDS = 10;

export function emptyTally(party: Pick<MemberTally, 'id' | 'name'>[] = []): Tally {
  return {
    runs: 0,
    wins: 0,
    losses: 0,
    draws: 0,
    withFall: 0,
    withDeath: 0,
    rounds: [],
    lifeLost: Array.from({ length: LIFE_BANDS }, () => 0),
    members: party.map(({ id, name }) => ({ id, name, fell: 0, died: 0, lifeLost: 0 })),
  };
}

function addedCounts(a: number[], b: number[]): number[] {
  return Array.from({ length: Math.max(a.length, b.length) }, (_, at) => (a[at] ?? 0) + (b[at] ?? 0));
}

/** Two batches of the same fight as one. The first may be `emptyTally()`. */
export function added(a: Tally, b: Tally): Tally {
  return {
    runs: a.runs + b.runs,
    wins: a.wins + b.wins,
    losses: a.losses + b.losses,
    draws: a.draws + b.draws,
    withFall: a.withFall + b.withFall,
    withDeath: a.withDeath + b.withDeath,
    rounds: addedCounts(a.rounds, b.rounds),
    lifeLost: addedCounts(a.lifeLost, b.lifeLost),
    members: b.members.map((one, at) => {
      const { fell = 0, died = 0, lifeLost = 0 } = a.members[at] ?? {};
      return { ...one, fell: one.fell + fell, died: one.died + died, lifeLost: one.lifeLost + lifeLost };
    }),
  };
}

export function meanRounds({ rounds, runs }: Tally): number {
  return rounds.reduce((all, fights, length) => all + fights * length, 0) / (runs || 1);
}
