import { type Buyable, pointCost } from '#core/engine/levels/abilities.ts';
import { closedFaults } from '#core/engine/picks/limits.ts';
import type { Tally } from '#core/engine/tally.ts';
import { buyPoints, type LevelJob, shareOf } from './level-job.ts';

/** Points are bought up to a multiple of this. */
export const ROUND = 5;

export function pointsIn(tally: Tally, id: string): number {
  return tally.bought.get(id)?.points ?? 0;
}

/** What a point costs, or 0 if none can be bought. */
export function priceOf({ tally, index }: LevelJob, ability: Buyable): number {
  // A negative figure is the player's mistake to mend, not one to bury under more points.
  const isNegative = (tally.character.levels?.[index]?.abilities?.[ability.id] ?? 0) < 0;
  return isNegative || closedFaults(tally, ability).length > 0 ? 0 : pointCost(tally, ability).total;
}

export function suggestPrimaries(job: LevelJob): void {
  const { rules, purse, index } = job;
  for (const id of Object.keys(job.concept.shares)) {
    const ability = rules.primaries.find((one) => one.id === id && !one.buys);
    const price = ability ? priceOf(job, ability) : 0;
    if (!ability || price === 0) continue;
    const had = pointsIn(job.tally, id);
    const pointsFor = (dp: number): number => Math.floor((had + dp / price) / ROUND) * ROUND - had;
    const inShare = pointsFor(shareOf(job, id) - purse.dpIn(index, id));
    const wanted = rules.systems.flatMap(({ pointsWanted }) => pointsWanted?.(job, id, inShare) ?? [])[0] ?? inShare;
    buyPoints(job, ability, Math.min(wanted, pointsFor(purse.dpFor(index, ability))));
  }
}
