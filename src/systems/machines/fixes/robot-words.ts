import { readAt } from '#core/character/edits.ts';
import type { Path } from '#core/character/schema.ts';
import { entryName, valueName } from '#core/rules/lookups.ts';
import type { Trial } from '#core/advice/unlock/trial.ts';

/** A robot or a part of one, as in "Remove the pilot from Sentry". */
export function robotPartName({ rules, character, tally }: Trial, path: Path): string {
  const { name } = tally.machines.find((one) => one.path.join() === path.slice(0, 2).join())!;
  if (path.length === 2) return name;
  const [list, key] = path.slice(-2).map(String) as [string, string];
  const thing = readAt<string | { id?: string }>(character, path);
  const id = typeof thing === 'string' ? thing : thing?.id;
  const parts: Record<string, string> = {
    abilities: `the points in ${valueName(rules, key)}`,
    characteristics: `“${valueName(rules, key)}”`,
    components: entryName(rules, key),
  };
  return `${parts[list] ?? (id === undefined ? `the ${key}` : entryName(rules, id))} from ${name}`;
}
