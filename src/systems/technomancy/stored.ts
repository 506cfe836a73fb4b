import { LIMITS } from '#core/character/limits.ts';
import { impliedNumber } from '#core/character/uids.ts';
import type { Sheet } from '#core/engine/sheet.ts';
import { oneLine } from '#core/rules/format.ts';
import { storedBy } from '#play/stored.ts';
import { type Choices, choicesSchema, stateSchema } from './schema.ts';

export const { pathTo, choicesOf, stateOf, stateIn } = storedBy('technomancy', choicesSchema, stateSchema);

/** In play there is only a sheet to go by, so the engine leaves the choices on the module's part of it. */
export function choicesIn({ modules }: Sheet): Choices {
  return (modules.find(({ id }) => id === 'technomancy') as { choices?: Choices } | undefined)?.choices ?? {};
}

/** What the vitals can hold. */
export function storable(amount: number): number {
  return Math.min(amount, LIMITS.number);
}

/** A uid as the end of a weapon's key. The first release had only a number there, and an implied uid ends in it. */
export function tagOf(uid = ''): string {
  return String(impliedNumber(uid) ?? uid);
}

/** A name that the player typed, unless it is blank. */
export function nameOr(typed: string | undefined, otherwise: string): string {
  return oneLine(typed ?? '').trim() || otherwise;
}

/** Dice as they were typed, spelt as a formula is. */
export function tidyDice(typed = ''): string {
  return typed.replaceAll(' ', '').replace('−', '-').toLowerCase();
}
