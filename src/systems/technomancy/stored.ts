import { LIMITS } from '#core/character/limits.ts';
import { impliedNumber } from '#core/character/uids.ts';
import type { Sheet } from '#core/engine/sheet.ts';
import { oneLine } from '#core/rules/format.ts';
import type { Actor } from '#play/command.ts';
import type { Fighter } from '#play/standing.ts';
import { storedBy } from '#play/stored.ts';
import type { Vitals } from '#play/vitals.ts';
import { type Choices, choicesSchema, type State, stateSchema } from './schema.ts';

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

type Kind = 'techniques' | 'devices' | 'converters' | 'drones';

/** The state in play of one thing, to be changed. */
export function recordIn<Of extends Kind>(draft: Vitals, kind: Of, key = ''): NonNullable<State[Of]>[string] {
  const state = stateIn(draft);
  const record = { ...state[kind]?.[key] };
  state[kind] = { ...state[kind], [key]: record };
  return record as NonNullable<State[Of]>[string];
}

export type Act<Thing, Args extends unknown[]> = (
  fighter: Actor,
  draft: Vitals,
  thing: Thing,
  ...args: Args
) => string | void;

/** Makes the handlers of commands that name a thing by its key. They do nothing if it is gone. */
export function handlersFor<Thing>(
  find: (fighter: Fighter, key: string) => Thing | undefined,
): <Args extends unknown[]>(act: Act<Thing, Args>) => Act<string, Args> {
  return (act) =>
    (fighter, draft, key, ...args) => {
      const thing = find(fighter, key);
      return thing && act(fighter, draft, thing, ...args);
    };
}
