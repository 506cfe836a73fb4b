import type { Fighter } from '#play/standing.ts';
import { entryName } from '#core/rules/lookups.ts';
import { type Profile, profileOf } from '#systems/sci-fi-additions/kit/profile.ts';
import type { Resistance } from '#systems/sci-fi-additions/kit/schema.ts';
import { dataOf } from '#systems/sci-fi-additions/schema.ts';
import { stateOf } from '#systems/sci-fi-additions/stored.ts';
import type { Zone } from './schema.ts';

export const NONE = 'none';

export interface Protection {
  resistance: Resistance | typeof NONE;
  /** The gear that gives it. */
  source?: string;
}

/** The suit that is worn, unless the tracker has been told of another. */
export function suitOn({ rules, sheet, vitals }: Fighter): Profile['suit'] {
  const { suit } = stateOf(vitals);
  if (suit === NONE) return undefined;
  const chosen = dataOf(rules).kit.suits.find(({ id }) => id === suit);
  return chosen ? { ...chosen, name: entryName(rules, chosen.id), key: chosen.id } : profileOf(sheet).suit;
}

/** The best that the suit and specialised equipment give. */
export function gearAgainst(fighter: Fighter, type: string): Protection {
  const suit = suitOn(fighter);
  const all = [
    { resistance: suit?.resists?.[type], source: suit?.name },
    ...profileOf(fighter.sheet).resistances.filter((one) => one.type === type),
  ];
  for (const resistance of ['full', 'partial'] as const) {
    const found = all.find((one) => one.resistance === resistance);
    if (found) return { resistance, source: found.source };
  }
  return { resistance: NONE };
}

export function protectionIn(fighter: Fighter, { type, resistance }: Zone): Protection {
  const isSet = resistance === NONE || resistance === 'partial' || resistance === 'full';
  return isSet ? { resistance } : gearAgainst(fighter, type);
}

/** Against a damaging event: as in the environment of that type, if the character is in one. */
export function resistanceTo(fighter: Fighter, type: string): Protection {
  const zone = stateOf(fighter.vitals).environments?.find((one) => one.type === type);
  return protectionIn(fighter, zone ?? { type });
}

/** A space suit stops a vacuum's cold, though no other (S4). */
export function vacuumProtection(fighter: Fighter, zone: Zone): Protection {
  const suit = suitOn(fighter);
  return suit?.warm ? { resistance: 'full', source: suit.name } : protectionIn(fighter, zone);
}
