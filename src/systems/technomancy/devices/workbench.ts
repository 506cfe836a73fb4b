import { LIMITS } from '#core/character/limits.ts';
import type { Character } from '#core/character/schema.ts';
import type { Tally } from '#core/engine/tally.ts';
import type { Item } from '#systems/gear/items.ts';
import { walk } from '#core/engine/walk.ts';
import type { Rules } from '#core/rules/rules.ts';
import { choicesOf } from '#systems/technomancy/stored.ts';

/** The character with no item upgraded, which is what gains are worked out from. */
export function workbenchOf(rules: Rules, character: Character): Tally {
  const technomancy = { ...choicesOf(character), workshop: undefined };
  return walk(rules, { ...character, modules: { ...character.modules, technomancy } });
}

/** An item that has no key yet is given its name as one, since the GM's comparison shows an upgrade's `item` as it is. */
export function namedKey(draft: Character, { index, entry }: Item): string {
  // A key that something still names must not be handed out again.
  const text = JSON.stringify(draft);
  const isTaken = (key: string): boolean =>
    ['key', 'item', 'attachedTo'].some((at) => text.includes(`"${at}":${JSON.stringify(key)}`));
  const name = entry.name.slice(0, LIMITS.lineLength / 2);
  let key = name;
  for (let count = 2; isTaken(key); count += 1) key = `${name} ${count}`;
  return (draft.gear![index!]!.key ??= key);
}
