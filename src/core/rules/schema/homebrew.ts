import { z } from 'zod';
import { remembered } from '#core/rules/remembered.ts';
import { added, type Extending } from './added.ts';
import { id, whole } from './common.ts';
import { entryLists } from './entries.ts';
import { valueLists } from './values.ts';

export const PACK_FORMAT = 'beyond-science-pack';
export const PACK_VERSION = 1;

/** The pack that holds one character's one-off items. It lives in that character's file alone. */
export const OWN_PACK = 'own';

export const title = z.string().min(1).max(200);
export const prose = z.string().max(5000);

/** The kinds that can be homebrewed, each in the book's own shape. A trait is what a race grants. */
export const homebrewKindsOf = remembered((systems: Extending) => ({
  advantage: entryLists.advantages,
  disadvantage: entryLists.disadvantages,
  skill: valueLists.skills,
  race: entryLists.races,
  trait: entryLists.traits,
  class: entryLists.classes,
  ...added(systems, 'homebrew'),
}));
export type HomebrewKind = keyof ReturnType<typeof homebrewKindsOf>;
export type HomebrewEntry = z.infer<ReturnType<typeof homebrewKindsOf>[HomebrewKind]>;

const upTo = (most: number, least = 0): [number, number] => [least, most];
const amount = upTo(10_000_000, -10_000_000);

/** Homebrew comes in strangers' files. Each limit holds under the key of its name; `other` is for the rest. */
export const HOMEBREW_LIMITS = {
  /** An id must fit in a character's file. */
  letters: { name: 80, summary: 2000, note: 500, story: 500, other: 200 },
  items: { cost: 10, options: 6, requires: 20, other: 60 },
  ranges: {
    add: amount,
    amount,
    atLeast: amount,
    set: amount,
    multiply: upTo(10),
    price: upTo(1_000_000_000),
    cost: upTo(10_000),
    costs: upTo(1000),
    power: upTo(1000),
    max: upTo(100, 1),
    maxEach: upTo(100, 1),
    count: upTo(10, 2),
    extra: upTo(10),
    protection: upTo(100),
    requirement: upTo(1000),
    damage: upTo(10_000),
    clip: upTo(10_000),
    range: upTo(1_000_000),
    other: upTo(10_000, -10_000),
  },
  /** What one entry gives, with all that those give in turn. */
  grants: 60,
};

/** Its entries are checked one by one as they join the rules, so that a faulty one is kept, and spoils no other. */
export const homebrewPack = z.looseObject({
  format: z.literal(PACK_FORMAT),
  version: z.literal(PACK_VERSION),
  /** Each entry's id starts with this and a full stop. */
  id: id.max(64),
  /** Rises with every change. */
  revision: whole.min(0),
  name: title,
  author: title.optional(),
  about: prose.optional(),
  entries: z.array(z.looseObject({ kind: z.string(), id: z.string() })),
});
export type HomebrewPack = z.infer<typeof homebrewPack>;
export type UncheckedEntry = HomebrewPack['entries'][number];

/** A pack as it goes into a campaign or a character's file. Its creatures are its GM's secret. */
export function forPlayers({ creatures: _creatures, ...pack }: HomebrewPack): HomebrewPack {
  return pack;
}
