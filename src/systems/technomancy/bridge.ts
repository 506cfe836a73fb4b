import { LIMITS } from '#core/character/limits.ts';
import { inMetres, difficultyAt } from '#systems/bridge/arithmetic.ts';
import type { Line, Value } from '#core/engine/sheet.ts';
import { summed } from '#core/engine/values/sums.ts';
import { formatNumber } from '#core/rules/format.ts';
import type { Rules } from '#core/rules/rules.ts';
import { dataOf } from './schema.ts';

export const BRIDGE = {
  techPoints: 'T39',
  difficulty: 'T40',
  skills: 'T41',
  credits: 'T42',
  damage: 'T43',
  drones: 'T44',
} as const;

const DCS_PER_TENFOLD = 8;

function dollarsFor(rules: Rules, purchaseDc: number): number {
  const { from, dollars } = dataOf(rules).bridge.prices;
  const tenfolds = Math.max(0, Math.ceil((purchaseDc - from - dollars.length + 1) / DCS_PER_TENFOLD));
  return (dollars[purchaseDc - from - tenfolds * DCS_PER_TENFOLD] ?? 0) * 10 ** tenfolds;
}

/** A dollar is a credit. Prices grow tenfold without end, and a design can be of any level. */
export function priceOf(rules: Rules, purchaseDc: number): number {
  return Math.min(LIMITS.amount, dollarsFor(rules, purchaseDc));
}

/** The lowest purchase DC that buys something of this price. */
export function purchaseDcFor(rules: Rules, credits: number): number {
  let dc = dataOf(rules).bridge.prices.from;
  while (dollarsFor(rules, dc) < credits) dc += 1;
  return dc;
}

export function partsLine(rules: Rules, purchaseDc: number): Line {
  return {
    label: 'Parts',
    detail: `purchase DC ${purchaseDc}`,
    amount: priceOf(rules, purchaseDc),
    ruling: BRIDGE.credits,
  };
}

export function difficultyOf(rules: Rules, dc: number): Value {
  const { name, target } = difficultyAt(rules, Math.round(dc / dataOf(rules).bridge.dcsPerRung));
  return summed('difficulty', 'Difficulty', [
    { label: name, detail: `DC ${dc}`, amount: target, ruling: BRIDGE.difficulty },
  ]);
}

/** A modifier, hit points or a shield. */
export function scaled(rules: Rules, amount: number): number {
  return amount * dataOf(rules).bridge.scale;
}

/** Damage reduction as AT. */
export function armourType(rules: Rules, reduction: number): number {
  return Math.floor(reduction / dataOf(rules).designs.reductionEachAt);
}

/** "20 ft (6 m)". */
export function inBoth(feet: number): string {
  return `${formatNumber(feet)} ft (${formatNumber(inMetres(feet))} m)`;
}

export function ranksIn(rules: Rules, skillTotal: number): number {
  return Math.max(0, Math.floor(skillTotal / dataOf(rules).bridge.skillPerRank));
}

/** A minute is a minute, though Beyond Science fits more rounds into it (T43). */
export function roundsPerMinute({ tables: { secondsIn } }: Rules): number {
  return secondsIn.minute / secondsIn.round;
}
