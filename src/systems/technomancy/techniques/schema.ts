import { z } from 'zod';
import { targetKind } from '#systems/creatures/kinds.ts';
import { line, list, number, uid } from '#core/character/parts.ts';
import { formula } from '#core/engine/formula.ts';
import { described, graded, helplessState, id, text, whole } from '#core/rules/schema/common.ts';
import { hacking, mishaps, warfare } from './tables-schema.ts';

/** One figure, one for each level in turn, or a sum. */
const amount = z.union([
  graded,
  z.strictObject({ base: whole, perLevel: whole.optional(), perCharacterLevel: whole.optional() }),
]);
export type Amount = z.infer<typeof amount>;

/** Named after its key when `name` is left out. */
const row = <Shape extends z.ZodRawShape>(
  shape: Shape,
): z.ZodObject<Shape & { name: z.ZodOptional<z.ZodString> }, z.core.$strict> =>
  z.strictObject({ ...shape, name: text.optional() });

const stat = z.union([
  row({ action: z.enum(['move', 'attack', 'full-round']) }),
  row({ feet: amount }),
  row({ damage: z.union([formula, z.array(formula).min(1)]) }),
  row({ heals: formula, perRank: z.number().optional() }),
  row({ rounds: z.union([graded, formula]) }),
  row({ minutes: whole }),
  /** `plus` is the key of the damage that adds to the DC. */
  row({ dc: amount, save: z.enum(['fortitude', 'reflex', 'either']).optional(), plus: id.optional() }),
  row({ purchaseDc: amount }),
  row({ modifier: graded }),
  row({ reduction: whole }),
  row({ percent: graded }),
  /** So many, and the Intelligence modifier. */
  row({ plusMental: whole }),
  /** The same in both games. */
  row({ text }),
  /** Without a counterpart in Beyond Science. */
  row({ own: text }),
]);
export type Stat = z.infer<typeof stat>;

const needs = z.strictObject({
  /** Of the same technique. */
  level: whole.optional(),
  branches: z.array(id).optional(),
  techniques: z.record(id, whole).optional(),
  ranks: z.strictObject({ computerUse: whole }).optional(),
});
export type Needs = z.infer<typeof needs>;

/** What a hit goes on to do (T75). `save`, `damage`, `piercing` and `armourLost` are keys of stats. */
const hit = z.strictObject({
  name: text,
  of: z.array(targetKind).optional(),
  save: id.optional(),
  rounds: z.union([whole, formula, z.literal('duration')]).optional(),
  roundsIfSaved: whole.optional(),
  damage: id.optional(),
  piercing: id.optional(),
  armourLost: id.optional(),
  state: helplessState.optional(),
  /** It stuns for one round, however long the rest lasts. */
  dazes: z.boolean().optional(),
  ignites: z.boolean().optional(),
});
export type Hit = z.infer<typeof hit>;

/** What a level or an option changes. `null` removes. */
const layer = z.strictObject({
  summary: text,
  needs: needs.optional(),
  stats: z.record(id, stat.nullable()).optional(),
  notes: z.record(id, text.nullable()).optional(),
  hits: z.record(id, hit.nullable()).optional(),
  /** The stat with the damage to each kind of target, or `half` of the plain one. Without that stat it takes none (T76). */
  damageTo: z.partialRecord(z.enum([...targetKind.options, 'shield']), id).optional(),
  /** For its weapon line. */
  tags: z.array(id).optional(),
  /** Its attacks ignore armour, unless this is so (T71). */
  ignoresArmourUnless: text.optional(),
  /** By so many steps, or altogether (T34). */
  lowersCover: z.union([whole, z.literal('all')]).optional(),
  /** It can fire bursts, of so many rounds (T73). */
  burstShots: whole.optional(),
});
export type Layer = z.infer<typeof layer>;

const option = layer.extend({
  id,
  name: text,
  /** A branch that is another way to use the technique, starting from this level's figures. Others add to it. */
  buildsOn: whole.optional(),
  /** What a feat costs in d20 Modern, if not a feat, and the equipment that comes with it. */
  ranksPerLevel: whole.optional(),
  purchaseDc: whole.optional(),
  /** A unique weapon's penalty, whether learning the technique with it lifts that, and what its ranged attack is called. */
  attack: whole.optional(),
  learnable: z.boolean().optional(),
  shot: text.optional(),
});
export type Option = z.infer<typeof option>;

const technique = z.strictObject({
  ...described,
  group: text,
  needs: needs.optional(),
  needsMentor: z.boolean().optional(),
  /** The purchase DC of the device that it needs, and whether each level needs a new one. */
  pType: amount.optional(),
  rebuilt: z.boolean().optional(),
  ammunition: z.strictObject({ name: text, batch: whole, purchaseDc: amount, buildDc: amount.optional() }).optional(),
  /** It makes a weapon line from the stats `damage`, `range` or `increment`, `radius` and `penetration`. */
  weapon: z
    .strictObject({
      category: z.enum(['firearm', 'melee', 'innate']),
      class: id.optional(),
      damageType: id,
      specials: z.array(id).optional(),
      clip: whole.optional(),
      /** What the attack resolver does not work out. */
      note: text.optional(),
      attacksAtRanks: z.boolean().optional(),
      /** It needs no attack roll, and its `save` halves it (T74). */
      cannotMiss: z.boolean().optional(),
      /** Its `duration` and `save` belong to its use on an area, and not to an attack (T36). */
      instant: z.boolean().optional(),
    })
    .optional(),
  detonation: z.strictObject({ faces: whole, dice: whole, overloadLevelsPerDie: whole }).optional(),
  mishaps: z.enum(['singularity', 'rupture']).optional(),
  /** Its own card in play. */
  console: z.enum(['hacking', 'warfare', 'repair']).optional(),
  levels: z.array(layer).min(1),
  branches: z.array(option).optional(),
  mutations: z.array(option).optional(),
  feats: z.array(option).optional(),
  uniques: z.array(option).optional(),
});
export type Technique = z.infer<typeof technique>;

const learning = z.strictObject({
  techPoints: z.array(whole),
  characterLevels: z.array(whole),
  branchLevel: whole,
  extraTechPoints: whole,
  ranksAboveLevel: whole,
  craftDc: amount,
  fatiguePerDrain: whole,
});

/** A replacement P-type, or a batch of ammunition: `p-type`, `ammunition` or `built-ammunition`. */
const purchase = z.looseObject({
  id: line,
  /** Of the technique at the time, which sets the price. Each is 1 when left out. */
  level: number.optional(),
  quantity: number.optional(),
});
export type Purchase = z.infer<typeof purchase>;

const learnt = z.looseObject({
  id: line,
  uid,
  /** 1 when left out. */
  level: number.optional(),
  /** Of level IV. */
  branches: list(line),
  mutations: list(line),
  feats: list(line),
  /** Weapons that the GM has granted, and the one that the technique was learnt with. */
  uniques: list(line),
  learntWith: line.optional(),
  purchases: list(purchase),
});
export type Learnt = z.infer<typeof learnt>;

const inUse = z.looseObject({
  /** Rounds until it can be used again. */
  cooldown: number.optional(),
  /** Charges that each use takes (T3). */
  drain: number.optional(),
  /** Ammunition used, in all. */
  spent: number.optional(),
});

/** An effect that is still going. With `renewsFor`, it can be renewed in its last round. */
const running = z.looseObject({
  /** Its number among all that have been `started`. */
  key: number.optional(),
  /** The uid of the device that it comes from. */
  device: uid,
  name: line,
  rounds: number,
  renewsFor: number.optional(),
});
export type Running = z.infer<typeof running>;

export const techniqueData = { techniques: z.array(technique), learning, hacking, warfare, mishaps };
export const techniqueChoices = { techniques: list(learnt) };
export const techniqueState = {
  /** By the technique's `uid`, so that one that is learnt afresh starts afresh. */
  techniques: z.record(line, inUse).optional(),
  running: list(running),
  started: number.optional(),
};
