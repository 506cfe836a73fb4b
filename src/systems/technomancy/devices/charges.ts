import { readFormula } from '#core/engine/formula.ts';
import { bridgedDamage } from '#systems/bridge/arithmetic.ts';
import { commands } from '#play/command.ts';
import { loseLife } from '#play/life.ts';
import type { PoolMove } from '#play/pool.ts';
import { cellsOf, drawCharge } from '#play/power.ts';
import type { Fighter } from '#play/standing.ts';
import type { Vitals } from '#play/vitals.ts';
import { BRIDGE } from '#systems/technomancy/bridge.ts';
import { type Choices, dataOf, type State } from '#systems/technomancy/schema.ts';
import { choicesIn, handlersFor, recordIn, stateOf } from '#systems/technomancy/stored.ts';
import type { Converter } from './schema.ts';

export function isDamaged({ uid = '' }: Converter, { converters }: State): boolean {
  return converters?.[uid]?.damaged ?? false;
}

/** A converter starts full, and a damaged one holds nothing. */
export function chargesIn({ uid = '', charges }: Converter, { converters }: State): number {
  const { drawn = 0, damaged } = converters?.[uid] ?? {};
  return damaged ? 0 : Math.max(0, charges - Math.max(0, drawn));
}

function setCharges({ uid, charges }: Converter, draft: Vitals, left: number): void {
  recordIn(draft, 'converters', uid).drawn = Math.max(0, charges - Math.max(0, left));
}

/** In all of a character's bio-field converters. */
export function chargesLeft({ workshop }: Choices, state: State): number {
  return (workshop?.converters ?? []).reduce((total, converter) => total + chargesIn(converter, state), 0);
}

/** Empties the converters in turn. It returns how many charges they gave, which may be fewer than were wanted. */
export function drawCharges({ workshop }: Choices, draft: Vitals, wanted: number): number {
  let given = 0;
  for (const converter of workshop?.converters ?? []) {
    const left = chargesIn(converter, stateOf(draft));
    const taken = Math.min(left, wanted - given);
    if (taken <= 0) continue;
    setCharges(converter, draft, left - taken);
    given += taken;
  }
  return given;
}

export type Source = 'outlet' | 'cells' | 'carried';

/** What so many hours or cell charges would add, and how many of them that takes. */
type Filled = Record<'gained' | 'taken', number>;

/** Without an amount, all that it needs. */
export function fillingOf(fighter: Fighter, converter: Converter, source: Source, amount = Infinity): Filled {
  const { cellCharges, chargesEachHour } = dataOf(fighter.rules).workshop.converter;
  const state = stateOf(fighter.vitals);
  const room = isDamaged(converter, state) ? 0 : Math.max(0, converter.charges) - chargesIn(converter, state);
  const each = source === 'outlet' ? 1 / chargesEachHour : cellCharges;
  const supply = source === 'carried' ? Math.min(amount, cellsOf(fighter).left) : amount;
  const gained = Math.min(room, Math.floor(supply / each));
  return { gained, taken: Math.ceil(gained * each) };
}

export function fill(fighter: Fighter, draft: Vitals, converter: Converter, source: Source, amount?: number): void {
  const { gained, taken } = fillingOf({ ...fighter, vitals: draft }, converter, source, amount);
  setCharges(converter, draft, chargesIn(converter, stateOf(draft)) + gained);
  if (source === 'carried') drawCharge(fighter, draft, taken);
}

/** The life points that its wearer would lose. An empty one has nothing to shock with (T64). */
export function shockOf({ rules, vitals }: Fighter, converter: Converter): number {
  const dice = readFormula(dataOf(rules).workshop.converter.discharge);
  return chargesIn(converter, stateOf(vitals)) > 0 ? bridgedDamage(dice, BRIDGE.damage).total : 0;
}

/** It is empty afterwards, damaged or repaired. */
export function setDamaged(fighter: Fighter, draft: Vitals, converter: Converter, damaged: boolean): void {
  if (isDamaged(converter, stateOf(draft)) === damaged) return;
  loseLife(fighter, draft, shockOf({ ...fighter, vitals: draft }, converter));
  setCharges(converter, draft, 0);
  recordIn(draft, 'converters', converter.uid).damaged = damaged;
}

const onConverter = handlersFor(({ sheet }, uid) =>
  choicesIn(sheet).workshop?.converters?.find((one) => one.uid === uid),
);

export const converterPlay = commands('converter', {
  move: onConverter((_, draft, converter, { loses }: PoolMove) =>
    setCharges(converter, draft, chargesIn(converter, stateOf(draft)) - loses),
  ),
  fill: onConverter(fill),
  setDamaged: onConverter(setDamaged),
});
