import { signed } from '#core/rules/format.ts';
import type { Rules } from '#core/rules/rules.ts';
import { error } from '#core/engine/problems.ts';
import type { Fault, Line, Value } from '#core/engine/sheet.ts';
import { ifAny, multiplying, summed } from '#core/engine/values/sums.ts';

/** Ships have no poor quality (R63). */
export function shipQualities(rules: Rules): number[] {
  return rules.tables.quality.map(({ quality }) => quality).filter((quality) => quality >= 0);
}

export interface Quality {
  /** "Quality +5". */
  label: string;
  /** " +5", for the end of a name. */
  suffix: string;
  bonus: number;
  grades: number;
  priceFactor: number;
}

/** One that does not exist counts as none. */
export function qualityOf(rules: Rules, quality = 0): Quality {
  const bonus = shipQualities(rules).includes(quality) ? quality : 0;
  const { priceFactor } = rules.tables.quality.find((row) => row.quality === bonus)!;
  const suffix = bonus ? ` ${signed(bonus)}` : '';
  return { bonus, suffix, priceFactor, label: `Quality${suffix}`, grades: bonus / 5 };
}

export function qualityFaults(rules: Rules, { id, name }: { id: string; name: string }, quality = 0): Fault[] {
  const qualities = shipQualities(rules);
  if (qualities.includes(quality)) return [];
  const message = `${name} has quality ${signed(quality)}; it comes in steps of 5 from 0 to ${signed(qualities.at(-1)!)}.`;
  return [error('not-allowed', id, message, { page: 35, ruling: 'R63' })];
}

export function priceWith(name: string, list: Line, { label, priceFactor }: Quality): Value {
  const more = multiplying(list.amount, priceFactor, { label, page: 40, ruling: 'R47' });
  return summed('price', `Price of ${name}`, [list, ...ifAny(more)]);
}
