import { z } from 'zod';
import { amount, line, list, number, numbers, pick, uid } from '#core/character/parts.ts';
import { ids } from '#core/rules/schema/concepts.ts';
import { technology } from '#systems/technology/schema.ts';
import { id, whole } from '#core/rules/schema/common.ts';
import { effect } from '#core/rules/schema/effects.ts';
import { entryOf } from '#core/rules/schema/entries.ts';
import { rows } from '#core/rules/schema/tables.ts';

export const gear = pick.extend({
  uid,
  /** A short name for attachments and inbuilt weaponry to refer to. */
  key: line.optional(),
  /** The level at which it was acquired. */
  level: number.optional(),
  /** The player's own name for it. */
  name: line.optional(),
  quantity: number.optional(),
  /** Of power cells and doses: how many have ever left this line, which play needs to tell the drained from the new. */
  parted: amount.optional(),
  quality: number.optional(),
  maker: line.optional(),
  worn: z.boolean().optional(),
  /** Of a shield: it is carried, but not on the arm. */
  slung: z.boolean().optional(),
  /** Of a weapon for one hand or two. */
  oneHanded: z.boolean().optional(),
  status: z.enum(['carried', 'stored', 'gone']).optional(),
  paid: amount.optional(),
  /** As in a log entry. */
  award: line.optional(),
  /** What a pack's item was listed at when it was bought, if the file's copy of it now says otherwise. */
  listPrice: amount.optional(),
  improvements: numbers.optional(),
  /** The key of the firearm that it hangs on. */
  attachedTo: line.optional(),
  technology: list(technology),
});
export type Gear = z.infer<typeof gear>;

const weapon = entryOf('weapon', {
  /** `natural` weapons add Strength and take the natural-weapon genes; `innate` ones do neither. */
  category: z.enum(['firearm', 'explosive', 'melee', 'natural', 'innate']),
  /** The weapon class that it needs, `exotic` for a class of its own, or nothing (R34). */
  class: id.optional(),
  /** Not for sale when left out. */
  price: whole.optional(),
  damage: whole.optional(),
  damageType: id.optional(),
  secondType: id.optional(),
  speed: whole,
  penetration: whole.optional(),
  requiredStrength: whole.optional(),
  /** A melee weapon that adds Strength twice. With `oneHandedStrength` it can be held in one hand instead (R121). */
  twoHanded: z.boolean().optional(),
  oneHandedStrength: whole.optional(),
  /** It is carried to defend with (R122). */
  shield: z.strictObject({ defence: whole, freesHand: z.boolean().optional() }).optional(),
  strength: whole.optional(),
  clip: whole.optional(),
  /** A range band, a reach in metres, `thrown` or `stationary`. */
  range: z.union([id, whole]).optional(),
  /** The range in metres of a melee weapon that can be thrown. */
  thrown: whole.optional(),
  specials: z.array(z.strictObject({ id, amount: whole.optional() })).optional(),
  /** Can hang on a firearm. */
  attaches: z.boolean().optional(),
});

const entries = {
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
};

export const schema = {
  file: { gear: list(gear) },
  entries,
  homebrew: { weapon, armour: entries.armour, equipment: entries.equipment },
  tables: {
    quality: rows({ quality: whole, priceFactor: z.number() }),
    /** What each +5 of quality gives. */
    qualityStep: z.strictObject({
      attack: whole,
      speed: whole,
      damage: whole,
      penetration: whole,
      resistance: whole,
      protection: whole,
      requirement: whole,
    }),
    /** The penalty within the first increment, the second, and so on. */
    rangePenalties: z.array(whole).min(1),
    armour: z.strictObject({
      improvementRequirement: whole,
      barrierPerAt: whole,
      superHeavyAbove: whole,
      superHeavyPenalty: whole,
      superHeavyMovement: whole,
    }),
  },
  settings: {
    /** For each point of Strength short of a weapon's requirement. */
    missingStrengthPenalty: whole,
    /** On every attack of the round, for each one after the first. */
    extraAttackPenalty: whole,
  },
  houseRules: { endlessSupplies: z.boolean().optional() },
  preferences: {
    weapons: ids,
    armour: ids,
    /** An item that is listed twice is bought twice. */
    gear: ids,
    /** Odds and ends, of which the dice choose a few when there are credits to spare. */
    extras: ids,
  },
};

declare module '#core/rules/schema/added.ts' {
  interface Schemas {
    gear: typeof schema;
  }
}
