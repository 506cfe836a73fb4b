import { isDraft } from 'immer';
import type { Vitals } from './vitals.ts';

// Handlers change a draft: immer's in play, and a plain copy in a simulation.

/** A deep copy of plain data, without its empty fields. `structuredClone` takes many times as long. */
export function copyOf<Data extends object>(data: Data): Data {
  if (Array.isArray(data)) return data.map((one: unknown) => (isObject(one) ? copyOf(one) : one)) as Data;
  const copy = {} as Data;
  for (const key in data) {
    const one = data[key];
    if (one !== undefined) copy[key] = isObject(one) ? copyOf(one) : one;
  }
  return copy;
}

function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

/**
 * A draft of these vitals, which shares only their conditions, since those are replaced and not changed. What a fight
 * comes to write is there from the start: objects with the same fields in the same order are several times quicker.
 */
export function draftOf(vitals: Vitals): Vitals {
  const draft: Vitals = {
    lifeLost: undefined,
    lifePart: undefined,
    stabilised: undefined,
    shieldLost: undefined,
    shieldLostBefore: undefined,
    fired: undefined,
    used: undefined,
    cellsRunning: undefined,
    drawn: undefined,
    roundsPassed: undefined,
    defences: undefined,
    takingFire: undefined,
    counter: undefined,
    thisRound: undefined,
    conditions: vitals.conditions?.slice(),
  };
  for (const key in vitals) {
    const one = vitals[key];
    if (one !== undefined && key !== 'conditions') draft[key] = isObject(one) ? copyOf(one) : one;
  }
  return draft;
}

/** Deletes a field of what is to be stored. A plain object's is only emptied, since deleting slows all later use of it. */
export function forget<Key extends string>(draft: Partial<Record<Key, unknown>>, key: Key): void {
  if (draft[key] === undefined) return;
  if (isDraft(draft)) delete draft[key];
  else draft[key] = undefined;
}
