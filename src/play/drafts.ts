import { isDraft } from 'immer';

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

/** Deletes a field of what is to be stored. A plain object's is only emptied, since deleting slows all later use of it. */
export function forget<Key extends string>(draft: Partial<Record<Key, unknown>>, key: Key): void {
  if (draft[key] === undefined) return;
  if (isDraft(draft)) delete draft[key];
  else draft[key] = undefined;
}
