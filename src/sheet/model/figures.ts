import type { Figure, Shown } from '#core/blocks.ts';
import type { Value } from '#core/engine/sheet.ts';
import { formatNumber } from '#core/rules/format.ts';
import type { Rules } from '#core/rules/rules.ts';

export function shown(value: Value, unit = ''): Shown {
  return { text: formatNumber(value.total) + unit, value };
}

/** A value under its own id and name. */
export function figureOf(value: Value, more?: Partial<Figure>): Figure {
  return { id: value.id, label: value.name, ...shown(value), ...more };
}

/** One of the character's values, with the short form and the outputs that its rule declares. */
export function statFigure(rules: Rules, value: Value, more?: Partial<Figure>): Figure {
  const { short, only } = rules.values.get(value.id) ?? {};
  return figureOf(value, { short, only, ...more });
}
