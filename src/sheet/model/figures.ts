import type { Figure, FigureStep, Item, Shown } from '#core/blocks.ts';
import type { Situational, Value } from '#core/engine/sheet.ts';
import { formatNumber, signed } from '#core/rules/format.ts';
import type { Rules } from '#core/rules/rules.ts';
import { present } from './parts.ts';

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
  return figureOf(value, { short, only, isTerm: true, ...more });
}

/** What is read from a table of the rules, by a value. */
export function lookedUp(
  id: string,
  label: string,
  text: string,
  from: Value,
  how?: string,
): Omit<FigureStep, 'amount'> {
  return { id, label, text, from, how };
}

/** "+30 by hearing". */
export function bonusText({ amount, when }: Situational): string {
  return amount === undefined ? when : `${signed(amount)} ${when}`;
}

/** The bonus of one source in one situation, whichever value it is listed beside. */
export function sameBonus(a: Situational, b: Situational): boolean {
  return a.key === b.key && a.amount === b.amount;
}

/** "Fangs (venomous)". */
export function detailed({ name, detail }: Pick<Item, 'name' | 'detail'>): string {
  return detail ? `${name} (${detail})` : name;
}

export function several({ name, quantity = 1 }: Pick<Item, 'name' | 'quantity'>, space = ' '): string {
  return quantity === 1 ? name : `${name} ×${space}${formatNumber(quantity)}`;
}

/** A label in running text. An abbreviation keeps its capitals. */
export function inSentence(label: string): string {
  return label.replace(/^\p{Lu}(?!\p{Lu})/u, (letter) => letter.toLowerCase());
}

/** "Damage 50 Thrust", or nothing for a dash. */
export function figureWords({ label, text, caption }: Figure): string | undefined {
  return text && present([label, text, caption]).join(' ');
}
