import { z } from 'zod';
import { line, list, number, uid } from '#core/character/parts.ts';
import { formula } from '#core/engine/formula.ts';
import { described, id, text, whole } from '#core/rules/schema/common.ts';

const BODY_STATS = ['hitPoints', 'shield', 'reduction', 'defence', 'attack', 'initiative', 'fly', 'dexterity'] as const;
const ABILITIES = ['strength', 'constitution', 'intelligence', 'wisdom', 'charisma'] as const;
const stat = z.enum([...BODY_STATS, ...ABILITIES]);
export type Stat = z.infer<typeof stat>;

const named = { id, name: text };
const byLevel = z.strictObject({ base: whole, perLevel: whole });

const weapon = z.strictObject({
  ...named,
  damage: formula,
  damageType: id,
  critical: text.optional(),
  /** Its increment. A melee weapon has none. */
  range: whole.optional(),
  rounds: whole.optional(),
  /** The one that `isBurst` gives it the Burst quality (T73). */
  volleys: z
    .array(z.strictObject({ name: text, rounds: whole, feat: id.optional(), isBurst: z.boolean().optional() }))
    .optional(),
});
export type DroneWeapon = z.infer<typeof weapon>;

const chassis = z.strictObject({
  ...described,
  level: whole,
  stats: z.record(z.enum(BODY_STATS), whole),
  /** To Defense, while the shield is up. */
  shieldBonus: whole.optional(),
  unarmed: z.boolean().optional(),
  playable: z.boolean().optional(),
  needs: z.strictObject({ techniques: z.record(id, whole), ranks: z.record(id, whole) }).optional(),
  hijacks: z.strictObject({ minutes: formula, summary: text }).optional(),
  /** Built in, by level. */
  techniques: z.record(id, whole).optional(),
  weapons: z.array(id).optional(),
  equipment: z.array(text),
  feats: z.array(id).optional(),
  skills: z.record(id, whole),
});
export type Chassis = z.infer<typeof chassis>;

const mind = z.strictObject({
  ...described,
  /** The lowest of a chassis that takes it. */
  level: whole,
  playable: z.boolean().optional(),
  abilities: z.partialRecord(stat, whole).optional(),
});
export type Mind = z.infer<typeof mind>;

const upgradeKind = z.strictObject({ ...named, gives: z.enum(['weapon', 'skill', 'stat']).optional(), example: text });
export type UpgradeKind = z.infer<typeof upgradeKind>;

const stance = z.enum(['stowed', 'active', 'standby', 'autonomous']);
export type Stance = z.infer<typeof stance>;

const holdsFire = z.enum(['until-attacked', 'always']).optional();

export const droneData = {
  drones: z.strictObject({
    technique: id,
    techPointsPerLevel: whole,
    building: z.strictObject({ hours: byLevel, partsDc: byLevel, shopDc: whole, rentDc: whole, hoursPerDay: whole }),
    control: z.record(z.enum(['metres', 'follows', 'retreats', 'unguidedBase', 'techniqueRange']), whole),
    shield: z.strictObject({ quietRounds: whole, collapsed: formula }),
    body: text,
    abilities: z.record(z.enum(ABILITIES), whole),
    skills: z.array(z.strictObject({ ...named, as: id.optional() })),
    feats: z.record(id, text),
    weapons: z.array(weapon),
    chassis: z.array(chassis),
    minds: z.array(mind),
    played: z.strictObject({ notes: z.array(text), withoutHands: text }),
    upgrades: z.strictObject({
      slots: whole,
      masterworkDc: whole,
      installDc: whole,
      highestDc: whole,
      room: whole,
      sizes: z.array(z.strictObject({ ...named, room: whole })).min(1),
      kinds: z.array(upgradeKind),
      stats: z.array(z.strictObject({ ...named, of: stat })),
    }),
    stances: z.array(z.strictObject({ id: stance, name: text, summary: text, holdsFire })),
    modes: z.array(z.strictObject({ ...described, holdsFire, initiative: whole.optional() })).min(1),
  }),
};

const upgrade = z.looseObject({
  /** Its kind. */
  id: line,
  uid,
  name: line.optional(),
  /** Of the ordinary item, before it is made masterwork. */
  purchaseDc: number.optional(),
  /** A mount's weapon. Its range is an increment in feet, and a melee weapon has none. */
  size: line.optional(),
  damage: line.optional(),
  damageType: line.optional(),
  range: number.optional(),
  rounds: number.optional(),
  autoloader: z.boolean().optional(),
  /** The skill or stat that it adds `bonus` to. */
  improves: line.optional(),
  bonus: number.optional(),
});
export type UpgradeChoice = z.infer<typeof upgrade>;

const drone = z.looseObject({
  /** Its chassis. */
  id: line,
  uid,
  name: line.optional(),
  mind: line.optional(),
  /** Where it was built: `rented` or `own`. Left out, the shop was lent. */
  shop: line.optional(),
  wrecked: z.boolean().optional(),
  rebuilds: number.optional(),
  /** It is the character, and not theirs (T69). */
  played: z.boolean().optional(),
  hands: z.boolean().optional(),
  upgrades: list(upgrade),
});
export type DroneChoice = z.infer<typeof drone>;

export const MOST_DRONES = 50;
export const droneChoices = { drones: list(drone, MOST_DRONES) };

/** Damage is in life points, and times are in rounds. Ammunition is in the vitals' `fired`, like any weapon's. */
const inPlay = z.looseObject({
  stance: line.optional(),
  mode: line.optional(),
  lifeLost: number.optional(),
  shieldLost: number.optional(),
  /** Until the shield is full again. */
  shieldIn: number.optional(),
  /** It was hit this round, which is therefore not a quiet one. */
  wasHit: z.boolean().optional(),
  /** Until it can use its Pulse again. */
  cooldown: number.optional(),
  /** What is left of its control of a robot. At 0 the time has run out. */
  hijackLeft: number.optional(),
  /** The name of a condition on its row in an encounter that keeps it from acting. */
  stoppedBy: line.optional(),
});
export type DroneState = z.infer<typeof inPlay>;

export const droneState = { drones: z.record(line, inPlay).optional() };
