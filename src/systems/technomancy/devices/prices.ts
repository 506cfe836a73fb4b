import { LIMITS } from '#core/character/limits.ts';
import type { Figure } from '#core/engine/optional/sheet.ts';
import type { Value } from '#core/engine/sheet.ts';
import { formatCredits, formatNumber } from '#core/rules/format.ts';
import type { Rules } from '#core/rules/rules.ts';
import { priceOf } from '#systems/technomancy/bridge.ts';
import { dataOf } from '#systems/technomancy/schema.ts';

/** Prices grow tenfold without end, and a design can be of any level. */
export function creditsFor(rules: Rules, purchaseDc: number): number {
  return Math.min(LIMITS.amount, priceOf(rules, purchaseDc));
}

/** The lowest purchase DC that buys something of this price. */
export function purchaseDcFor(rules: Rules, credits: number): number {
  let dc = dataOf(rules).bridge.prices.from;
  while (priceOf(rules, dc) < credits) dc += 1;
  return dc;
}

export function costFigure(rules: Rules, name: string, purchaseDc: number | Value): Figure {
  const [dc, value] = typeof purchaseDc === 'number' ? [purchaseDc] : [purchaseDc.total, purchaseDc];
  return {
    name,
    own: { text: `Purchase DC ${formatNumber(dc)}`, value },
    bridged: { text: formatCredits(creditsFor(rules, dc)) },
  };
}

/** A figure that the bridge leaves as it is. */
export function alike(name: string, text: string, value?: Value): Figure {
  return { name, own: { text, value }, bridged: { text } };
}
