import type { Figure, Shown } from '#core/blocks.ts';
import type { Value } from '#core/engine/sheet.ts';
import { formatCredits, formatNumber, signed } from '#core/rules/format.ts';
import type { Rules } from '#core/rules/rules.ts';
import { figure } from '#systems/bridge/figures.ts';
import { difficultyOf, priceOf, scaled } from './bridge.ts';

// The rows that techniques, devices and drones have in common.

export function shownAs(value: Value, show = formatNumber): Shown {
  return { text: show(value.total), value };
}

/** One that the bridge leaves as it is. */
export function alike(id: string, label: string, own: string | Shown): Figure {
  return figure(id, label, own, typeof own === 'string' ? own : own.text);
}

export function priceFigure(rules: Rules, id: string, label: string, purchaseDc: number | Value): Figure {
  const [dc, value] = typeof purchaseDc === 'number' ? [purchaseDc] : [purchaseDc.total, purchaseDc];
  return figure(id, label, { text: `Purchase DC ${formatNumber(dc)}`, value }, formatCredits(priceOf(rules, dc)));
}

export function difficultyFigure(rules: Rules, id: string, label: string, dc: number): Figure {
  return figure(id, label, `DC ${dc}`, shownAs(difficultyOf(rules, dc)));
}

export function modifierFigure(rules: Rules, id: string, label: string, modifier: number): Figure {
  return figure(id, label, signed(modifier), signed(scaled(rules, modifier)));
}

export function noteOn({ name, summary }: { name: string; summary: string }): string {
  return `${name}: ${summary}`;
}
