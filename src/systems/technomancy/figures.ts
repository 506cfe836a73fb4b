import { textFigure } from '#core/engine/optional/bridge.ts';
import type { Figure, Shown } from '#core/engine/optional/sheet.ts';
import type { Value } from '#core/engine/sheet.ts';
import { formatCredits, formatNumber, signed } from '#core/rules/format.ts';
import type { Rules } from '#core/rules/rules.ts';
import { difficultyOf, priceOf, scaled } from './bridge.ts';

// The rows that techniques, devices and drones have in common.

export function shown(value: Value, show = formatNumber): Shown {
  return { text: show(value.total), value };
}

export function priceFigure(rules: Rules, name: string, purchaseDc: number | Value): Figure {
  const [dc, value] = typeof purchaseDc === 'number' ? [purchaseDc] : [purchaseDc.total, purchaseDc];
  const own = { text: `Purchase DC ${formatNumber(dc)}`, value };
  return { name, own, bridged: { text: formatCredits(priceOf(rules, dc)) } };
}

export function difficultyFigure(rules: Rules, name: string, dc: number): Figure {
  return { name, own: { text: `DC ${dc}` }, bridged: shown(difficultyOf(rules, dc)) };
}

export function modifierFigure(rules: Rules, name: string, modifier: number): Figure {
  return textFigure(name, signed(modifier), signed(scaled(rules, modifier)));
}

/** One that the bridge leaves as it is. */
export function ownFigure(name: string, value: Value, show = formatNumber): Figure {
  return { name, own: shown(value, show), bridged: { text: show(value.total) } };
}

export function noteOn({ name, summary }: { name: string; summary: string }): string {
  return `${name}: ${summary}`;
}
