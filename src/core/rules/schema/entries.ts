import { z } from 'zod';
import type { Added } from './added.ts';
import { specialInCombat } from './combat.ts';
import { described, graded, id, text, whole } from './common.ts';
import { effect } from './effects.ts';
import { requirement } from './requirements.ts';

const option = z.strictObject({
  label: text,
  /**
   * The choices: a list, a group of values (`skills`, `characteristics`...), or one of `fields`, `weapon-classes`,
   * `exotic-weapons`, `damage-types`, `pieces` (cybernetic hosts), `gear` (the character's items) and `text`.
   */
  from: z.union([id, z.array(z.union([id, whole])).min(1)]),
  /** How many different choices are named, as a list. One, not as a list, when left out. */
  count: whole.min(2).optional(),
  optional: z.boolean().optional(),
  default: id.optional(),
  /** A different choice makes it a different pick, with its own count and grade. */
  separates: z.boolean().optional(),
  /** How often one choice may be named, over all purchases. */
  maxEach: whole.optional(),
  /** Only skills that go with the characteristic chosen in this other option (R28). */
  governedBy: id.optional(),
  /** Offered for a text option; any other text will do. */
  suggestions: z.array(text).optional(),
});
export type Option = z.infer<typeof option>;

const base = {
  ...described,
  /** In the points of the entry's list; a disadvantage gives them. A list of costs gives the entry grades. */
  cost: graded.optional(),
  /** What each grade is called, such as "STR 9". */
  gradeNames: z.array(text).optional(),
  /** How often it may be taken; once when left out. */
  max: z.union([whole.min(1), z.literal('any')]).optional(),
  tags: z.array(id).optional(),
  options: z.record(id, option).optional(),
  requires: z.array(requirement).optional(),
  effects: z.array(effect).optional(),
  /** Does what this other entry does, so that having both draws a hint (R44). */
  sameAs: id.optional(),
};

export function entryOf<Kind extends string, Shape extends z.ZodRawShape>(kind: Kind, shape: Shape) {
  return z.strictObject({ kind: z.literal(kind).default(kind as z.core.util.NoUndefined<Kind>), ...base, ...shape });
}

const weapon = entryOf('weapon', {
  /** `natural` weapons add Strength and take the natural-weapon genes; `innate` ones do neither. */
  category: z.enum(['firearm', 'explosive', 'melee', 'natural', 'innate']),
  /** The weapon class that it needs, `exotic` for a class of its own, or nothing (R34). */
  class: id.optional(),
  /** Not for sale when left out. */
  price: whole.optional(),
  damage: whole.optional(),
  damageType: id.optional(),
  speed: whole,
  penetration: whole.optional(),
  requiredStrength: whole.optional(),
  strength: whole.optional(),
  clip: whole.optional(),
  /** A range band, a reach in metres, `thrown` or `stationary`. */
  range: z.union([id, whole]).optional(),
  specials: z.array(z.strictObject({ id, amount: whole.optional() })).optional(),
  /** Can hang on a firearm. */
  attaches: z.boolean().optional(),
});

/** A pack's lists of entries. Each is one YAML file of the same name. */
export const entryLists = {
  races: entryOf('race', {}),
  classes: entryOf('class', {
    archetypes: z.array(id).min(1),
    /** DP a point, by ability or field; an ability's own figure wins over its field's. */
    costs: z.record(id, whole),
    /** Abilities, entries and kinds of entry that the class cannot take (R15). */
    closed: z.array(id).optional(),
  }),
  /** Racial and splice abilities: granted, never bought. */
  traits: entryOf('trait', {}),
  advantages: entryOf('advantage', {}),
  disadvantages: entryOf('disadvantage', {}),
  heritage: entryOf('heritage', {}),
  /** `limit` is its own share of the genetic limit; earlier splices' shares are added (R27). */
  splices: entryOf('splice', { limit: whole }),
  genes: entryOf('gene', { modification: z.boolean().optional() }),
  cybernetics: entryOf('cybernetic', {
    /** A body part, which can host fittings and comes in grade 0 as well (R29). */
    piece: z.boolean().optional(),
    /** A piece that comes free with this one, and will do as a host. */
    includes: id.optional(),
    /** Waived on the character's first level. A list gives the entry grades. */
    credits: graded.optional(),
  }),
  modules: entryOf('module', {}),
  packages: entryOf('package', {}),
  /** `firewall` is how many times the Intelligence modifier is added to a robot's hacking difficulty. */
  programs: entryOf('program', { firewall: whole.optional() }),
  weapons: weapon,
  /** Without a `price`, that follows from the requirement (R38). */
  armour: entryOf('armour', { protection: z.record(id, whole), requirement: whole, price: whole.optional() }),
  equipment: entryOf('equipment', {
    price: whole,
    /** The rounds that a power cell runs for. */
    lasts: whole.optional(),
  }),
  /** `effects` apply to its weapons. It makes armour only if it has `armourEffects`. */
  makers: entryOf('maker', { priceFactor: z.number(), armourEffects: z.array(effect).optional() }),
  specials: entryOf('special', {
    /** How a weapon line shows it, with `{n}` for the amount. */
    label: text.optional(),
    amount: whole.optional(),
    /** The amount is a resistance difficulty, which the weapon's quality raises (p. 52). */
    resisted: z.boolean().optional(),
    combat: specialInCombat.optional(),
  }),
  technology: entryOf('technology', {
    slot: z.enum(['weapon', 'ammunition', 'armour', 'personal']),
    /** Narrows the weapons it fits to a category or class. */
    fits: id.optional(),
    /** Power units drawn while active (R42). */
    power: graded.optional(),
    /** Costs no credits (R40). */
    free: z.boolean().optional(),
    /** Its cost in a ship's array, where that differs (R67). */
    shipCost: graded.optional(),
    /** An item can carry more than one (R41). */
    repeats: z.boolean().optional(),
    /** One copy for each owned entry with this id or tag; on an item, for each on that item. */
    onePer: id.optional(),
    /** An item takes only one technology of the same family. */
    family: id.optional(),
  }),
};

type Lists = typeof entryLists & Added<'entries'>;
export type Entry = z.infer<Lists[keyof Lists]>;
export type Kind = Entry['kind'];
export type EntryOf<K extends Kind> = Extract<Entry, { kind: K }>;
