import type { Value } from '#core/engine/sheet.ts';
import type { GearLine } from '#systems/gear/lines.ts';
import { formatNumber } from '#core/rules/format.ts';
import { bookRules } from '#documents/rules.ts';

/** One of an item's numbers: a column in the shop, a tile on what is owned. */
export interface Figure {
  name: string;
  /** Where the name is too long. */
  short?: string;
  value: (line: GearLine) => Value | undefined;
  unit?: string;
  /** A word under the number, or in its place. */
  word?: (line: GearLine) => string | undefined;
  /** Sorts upwards first. */
  lessIsBetter?: boolean;
}

export const ATTACK: Figure = { name: 'Attack', value: ({ weapon }) => weapon?.attack };
export const INITIATIVE: Figure = { name: 'Initiative', short: 'Init.', value: ({ weapon }) => weapon?.initiative };
export const DAMAGE: Figure = {
  name: 'Damage',
  value: ({ weapon }) => weapon?.damage,
  word: ({ weapon }) => weapon?.damage && weapon.damageType,
};
export const RANGE: Figure = {
  name: 'Range',
  unit: 'm',
  value: ({ weapon }) => weapon?.range,
  word: ({ weapon }) => weapon?.rangeName,
};
export const CLIP: Figure = { name: 'Clip', value: ({ weapon }) => weapon?.clip };
export const PENETRATION: Figure = {
  name: 'AT ignored',
  value: ({ weapon }) => (weapon?.penetration.total ? weapon.penetration : undefined),
};
export const PRICE: Figure = { name: 'Price', unit: 'CR', value: ({ price }) => price, lessIsBetter: true };

export const SUIT_FIGURES: Figure[] = [
  ...bookRules.tables.damageTypes.map(({ id, name, abbreviation }): Figure => ({
    name,
    short: abbreviation,
    value: ({ suit }) => suit?.protection[id],
  })),
  { name: 'Requirement', short: 'Needs', value: ({ suit }) => suit?.requirement, lessIsBetter: true },
];

const ALL: Figure[] = [
  ATTACK,
  INITIATIVE,
  DAMAGE,
  { name: 'Shock', value: ({ weapon }) => weapon?.electricalDamage },
  PENETRATION,
  { name: 'Critical', value: ({ weapon }) => (weapon?.critical.total ? weapon.critical : undefined) },
  RANGE,
  CLIP,
  { name: 'Reload', value: ({ weapon }) => weapon?.reload },
  { name: 'Needs STR', value: ({ weapon }) => weapon?.requiredStrength },
  ...SUIT_FIGURES,
];

export function figuresOf(line: GearLine): Figure[] {
  return ALL.filter((figure) => figure.value(line) ?? figure.word?.(line));
}

export function inUnit({ unit }: Figure, { total }: Value): string {
  return unit ? `${formatNumber(total)}\u00a0${unit}` : formatNumber(total);
}
