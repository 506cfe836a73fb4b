/** Kept for the app's own sake, and no choice of anyone's. */
const BOOKKEEPING = new Set(['uid', 'parted', 'editedAt', 'copiedFrom']);

/** An object's own keys and values, but for the bookkeeping. None for a list or a plain value. */
export function fieldsOf(value: unknown): Map<string, unknown> | undefined {
  if (typeof value !== 'object' || !value || Array.isArray(value)) return undefined;
  return new Map(Object.entries(value).filter(([key]) => !BOOKKEEPING.has(key)));
}

function sorted(_key: string, value: unknown): unknown {
  const fields = fieldsOf(value);
  return fields ? Object.fromEntries([...fields].sort(([a], [b]) => (a < b ? -1 : 1))) : value;
}

/** Equal as JSON, whatever the order of their keys and whatever their uids. */
export function isSame(one: unknown, other: unknown): boolean {
  return one === other || JSON.stringify(one, sorted) === JSON.stringify(other, sorted);
}

/** The fields that a form has changed. Saving only these keeps what was changed elsewhere while it was open. */
export function changedFields<Fields extends object>(before: Fields, after: Fields): Partial<Fields> {
  const was = new Map(Object.entries(before));
  return Object.fromEntries(
    Object.entries(after).filter(([key, value]) => !isSame(value, was.get(key))),
  ) as Partial<Fields>;
}
