import { fieldsOf } from '#core/character/same.ts';
import type { Path } from '#core/character/schema.ts';
import { oneLine } from '#core/rules/format.ts';
import { titleOf } from '#core/rules/lookups.ts';
import type { Rules } from '#core/rules/rules.ts';

// Names for what a file holds under `modules`, read from a module's data without knowing its shape.

/** Anything in the data with an id and a name, and the key of the list that it is in. */
interface Named {
  id: string;
  name: string;
  list: string;
}

const ID = /^[a-z][a-z\d.-]*$/;
const known = new WeakMap<object, Named[]>();

function namedIn(part: unknown, list: string): Named[] {
  if (Array.isArray(part)) return part.flatMap((one) => namedIn(one, list));
  const fields = fieldsOf(part) ?? new Map<string, unknown>();
  const [id, name] = [fields.get('id'), fields.get('name')];
  const own = typeof id === 'string' && typeof name === 'string' ? [{ id, name, list }] : [];
  return [...own, ...[...fields].flatMap(([key, inner]) => namedIn(inner, key))];
}

function namedBy({ modules }: Rules, module: string): Named[] {
  const data = modules.get(module);
  if (typeof data !== 'object' || !data) return [];
  if (!known.has(data)) known.set(data, namedIn(data, ''));
  return known.get(data)!;
}

/** The id of the module that a path leads into. */
export function moduleAt([top, id]: Path): string | undefined {
  return top === 'modules' && id !== undefined ? String(id) : undefined;
}

export function moduleName(rules: Rules, module: string): string {
  return rules.packs.find(({ id }) => id === module)?.name ?? titleOf(module);
}

/**
 * An id by its name in the module, or else in the book. Anything that is no id, such as dice, stands as it is. `key` is
 * the one that it stands under: of two things with one id, a `mind` is the one among the `minds`.
 */
export function nameInModule(rules: Rules, module: string, id: string, key: string): string {
  if (!ID.test(id)) return oneLine(id);
  const all = namedBy(rules, module).filter((one) => one.id === id);
  const likely = all.filter(({ list }) => list.startsWith(key));
  const [name, ...others] = new Set((likely.length > 0 ? likely : all).map((one) => one.name));
  if (name) return others.length === 0 ? name : titleOf(id);
  return (rules.values.get(id) ?? rules.entries.get(id))?.name ?? titleOf(id);
}

/** "purchase DC", for the middle of a sentence. */
export function keyInModule(key: string): string {
  return oneLine(key)
    .replaceAll(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)
    .replace(/\bdc\b/, 'DC');
}
