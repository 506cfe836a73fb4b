import { remembered } from './remembered.ts';
import type { Rules } from './rules.ts';
import type { Preferences, Wish } from './schema/concepts.ts';
import type { Kind } from './schema/entries.ts';

/** A concept's lists of entries, by name. One that `tells` helps to guess which concept a character follows. */
export const wishListsOf = remembered((rules: Rules): [string, { kinds: Kind[]; tells?: boolean }][] => [
  ['advantages', { kinds: ['advantage'], tells: true }],
  ['disadvantages', { kinds: ['disadvantage'] }],
  ...rules.systems.flatMap(({ lists = {}, preferences }) =>
    Object.entries({
      ...Object.fromEntries(Object.entries(lists).map(([name, { kinds }]) => [name, { kinds, tells: true }])),
      ...preferences,
    }),
  ),
]);

export function wishesIn(preferences: Preferences, list: string): Wish[] {
  const wishes = (preferences as Record<string, (Wish | string)[] | undefined>)[list] ?? [];
  return wishes.map((wish) => (typeof wish === 'string' ? { id: wish } : wish));
}
