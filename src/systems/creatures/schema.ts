import { z } from 'zod';
import { targetKind } from './kinds.ts';
import { homebrewPack } from '#core/rules/schema/homebrew.ts';
import { sizeId } from '#core/rules/schema/tables.ts';
import { loot } from '#systems/gear/loot.ts';

/** The form keeps to the same figures, so the app never refuses a creature that it made. */
export const CREATURE_LIMITS = {
  name: 80,
  summary: 300,
  notes: 5000,
  level: 50,
  life: 100_000,
  /** Initiative, Attack, Defence, resistances and skills, either side of 0. */
  ability: 2000,
  characteristic: 50,
  regeneration: 20,
  armour: 100,
  damage: 10_000,
  quality: 25,
  quantity: 1000,
  clip: 10_000,
  reach: 10_000,
  attacks: 20,
  attacksPerRound: 10,
  specials: 12,
  skills: 80,
  tags: 12,
  inPack: 200,
} as const;
const most = CREATURE_LIMITS;

export const CREATURE_FORMAT = 'beyond-science-creature';

export const GRADES = ['mook', 'regular', 'elite', 'boss'] as const;

const between = (least: number, highest: number): z.ZodNumber => z.number().int().min(least).max(highest);
const key = z.string().min(1).max(200);
const name = z.string().max(most.name).regex(/\S/, 'should be a name');
const ability = between(-most.ability, most.ability);
const damage = between(0, most.damage);

function byId(figure: z.ZodNumber, count: number, what: string) {
  return z
    .record(key, figure)
    .refine((all) => Object.keys(all).length <= count, `A creature can have at most ${count} ${what}.`);
}

/** One figure for every type of damage, or one for each by its id. A type that is left out has 0. */
function byDamageType(figure: z.ZodNumber) {
  return z.union(
    [figure, byId(figure, 20, 'types of damage')],
    `should be a figure from 0 to ${figure.maxValue}, or one for each type`,
  );
}

/** A weapon of the rules, or without `weapon` a natural attack. Each figure that is given stands as it is typed (R140). */
const attack = z
  .looseObject({
    weapon: key.optional(),
    name: name.optional(),
    quality: between(-5, most.quality).optional(),
    /** How many it carries of an explosive. */
    quantity: between(1, most.quantity).optional(),
    /** On top of the creature's own Attack and initiative, in place of what the weapon and its quality add. */
    attackBonus: ability.optional(),
    speed: ability.optional(),
    damage: damage.optional(),
    damageType: key.optional(),
    penetration: between(-most.armour, most.armour).optional(),
    critical: ability.optional(),
    /** Dealt as a separate hit (R35). */
    electricalDamage: damage.optional(),
    /** Shots between reloads. */
    clip: between(1, most.clip).optional(),
    /** A range band's id, or a reach in metres. */
    range: z.union([key, between(1, most.reach)], 'should be a range band, or a reach in metres').optional(),
    specials: z
      .array(z.looseObject({ id: key, amount: damage.optional() }))
      .max(most.specials)
      .optional(),
  })
  .refine((one) => one.weapon ?? one.name, {
    path: ['name'],
    error: 'Each of a creature’s attacks needs a “weapon” or a “name”.',
  });

/** A stat block whose figures are typed in, not bought. What it leaves out follows from its size and level (R139). */
export const creature = z.looseObject({
  id: key,
  name,
  level: between(0, most.level),
  grade: z.enum(GRADES),
  size: sizeId,
  /** Organic, if left out. */
  kind: targetKind.optional(),
  life: between(1, most.life),
  /** Before a weapon's speed. */
  initiative: ability,
  attack: ability,
  /** Not rolled by one with damage resistance. */
  defence: ability,
  damageResistance: z.boolean().optional(),
  armour: byDamageType(between(0, most.armour)).optional(),
  barrier: byDamageType(damage).optional(),
  shield: z.looseObject({ life: between(1, most.life), defence: ability, regeneration: damage.optional() }).optional(),
  physicalResistance: ability.optional(),
  mentalResistance: ability.optional(),
  movement: between(1, most.characteristic).optional(),
  flight: between(0, most.characteristic).optional(),
  regeneration: between(0, most.regeneration).optional(),
  characteristics: byId(between(1, most.characteristic), 20, 'characteristics').optional(),
  attacks: z.array(attack).max(most.attacks),
  /** Made with no penalty (R140). One, if left out. */
  attacksPerRound: between(1, most.attacksPerRound).optional(),
  skills: byId(ability, most.skills, 'skills').optional(),
  tags: z.array(name).max(most.tags).optional(),
  loot: loot.optional(),
  /** How far it has been made stronger or weaker, from what level, and the life that each step is worth (R145). */
  adjusted: z
    .looseObject({ steps: between(-most.level, most.level), level: between(0, most.level), lifeEach: damage })
    .optional(),
  summary: z.string().max(most.summary).optional(),
  notes: z.string().max(most.notes).optional(),
});
export type Creature = z.infer<typeof creature>;
export type CreatureAttack = Creature['attacks'][number];

/** A pack as its GM has it. */
export const packWithCreatures = homebrewPack.extend({
  creatures: z
    .array(creature)
    .max(most.inPack)
    .refine((all) => new Set(all.map(({ id }) => id)).size === all.length, 'Two of its creatures have the same “id”.')
    .optional(),
});
