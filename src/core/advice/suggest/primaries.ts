import { type Buyable, pointCost } from '#core/engine/levels/abilities.ts';
import { closedFaults } from '#core/engine/picks/limits.ts';
import type { Tally } from '#core/engine/tally.ts';
import { suitRequirement } from '#systems/gear/armour.ts';
import { totalOf } from '#core/engine/values/values.ts';
import { findEntry } from '#core/rules/rules.ts';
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

/** Enough for the player's own suit; or else for the best of the concept's that is in its share, or the lightest. */
function pointsForArmour({ rules, concept, tally, chosen }: LevelJob, inShare: number): number {
  const requirements = chosen.suit
    ? [suitRequirement(chosen, chosen.suit, totalOf).total]
    : concept.armour.map((id) => findEntry(rules, id, 'armour')!.requirement);
  const missing = requirements.map((needed) => Math.ceil((needed - totalOf(tally, 'wear-armour')) / ROUND) * ROUND);
  return missing.find((points) => points <= inShare) ?? Math.min(...missing);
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
    const wanted = id === 'wear-armour' ? pointsForArmour(job, inShare) : inShare;
    buyPoints(job, ability, Math.min(wanted, pointsFor(purse.dpFor(index, ability))));
  }
}
