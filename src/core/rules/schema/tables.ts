import { z } from 'zod';
import { added, type Extending } from './added.ts';
import { combatTables, KNACKS } from './combat.ts';
import { id, period, text, whole } from './common.ts';
import { fireTable, stateRow } from './states.ts';
import { tacticsTables } from './tactics.ts';

const named = z.strictObject({ id, name: text });
export type Period = z.infer<typeof period>;

export const sizeId = z.enum(['minuscule', 'small', 'medium', 'big', 'enormous', 'giant', 'colossal']);

/** The figures that go by size, for a creature or a vessel. */
export const sizeFigures = {
  unarmed: whole,
  naturalWeapon: whole,
  initiative: whole,
  /** The radius in metres that its blows cover. */
  area: whole.optional(),
  lifeMultiple: whole,
  armour: whole,
};

export function rows<Shape extends z.ZodRawShape>(shape: Shape) {
  return z.array(z.strictObject(shape)).min(1);
}

/** Rows with `upTo` are in rising order, and the last serves everything above it too. */
const tables = z.strictObject({
  /** One row for each value from 1 to 20. */
  byValue: rows({ modifier: whole, life: whole, regeneration: whole, speed: text, freeLoad: text, maxLoad: text }),
  /** By DEX + AGI. */
  actions: rows({ upTo: whole, actions: whole }),
  fatigue: rows({ left: whole, penalty: whole }),
  /** One row for each level from 0 to 20. `extra` is what it adds; one about `limbs` needs flesh. */
  regeneration: rows({
    /** Life points regained at rest, and when `active` if that is fewer. */
    life: whole,
    active: whole.optional(),
    per: period,
    /** How much of a wound's penalty goes; all of it when left out. */
    fades: whole.optional(),
    fadesPer: period,
    extra: text.optional(),
    /** The rule of play behind `extra`. */
    gift: z.enum(['stabilises', 'no-criticals']).optional(),
    limbs: z.boolean().optional(),
  }),
  secondsIn: z.record(period, whole),
  /** What a fatigue point adds to a physical action, how many may be spent at once, and the rest that restores one. */
  effort: z.strictObject({ bonus: whole, most: whole, regainedPer: period }),
  characteristicChecks: z.strictObject({ tenCountsAs: whole, difficulties: rows({ name: text, target: whole }) }),
  /** The Physical resistance check of the dying, and the penalty to all actions after it. */
  stabilising: z.strictObject({ target: whole, penalty: whole }),
  /** By Size. */
  build: rows({ upTo: whole, height: text, weight: text }),
  keenPerception: rows({ from: whole, benefit: text }),
  difficulties: rows({ name: text, target: whole }),
  /** `totals` starts at level 1. A Rookie needs `rookie` more for every level. */
  experience: z.strictObject({ totals: z.array(whole), eachLater: whole, rookie: whole }),
  developmentPoints: z.strictObject({ levelZero: whole, base: whole, perLevel: whole }),
  classChange: z.strictObject({ same: whole, shared: whole, different: whole }),
  /** `ambushGuard` is the tag of whatever keeps an ambush from surprising (R86). */
  initiative: z.strictObject({ extraAction: whole, surpriseLead: whole, ambushGuard: id }),
  states: z.array(stateRow),
  fire: fireTable,
  /** A creature's figures by its Size. `lifeMultiple` and `armour` are only for one with damage resistance. */
  sizes: rows({
    id: sizeId,
    name: text,
    /** Its STR and CON unless it says otherwise, which is our figure (R139). */
    build: whole,
    movement: whole,
    ...sizeFigures,
  }),
  /** R141, R142. */
  damageResistance: z.strictObject({ healing: whole, fireDivisor: whole, fireLoss: whole, fireLessEachAt: whole }),
  /** What one step stronger adds to a creature, and the most steps either way (R145). */
  creatureStep: z.strictObject({
    combat: whole,
    initiative: whole,
    resistance: whole,
    skill: whole,
    lifeShare: z.number(),
    most: whole,
  }),
  /** The penalty to all actions that costs a point of movement. */
  penaltyEachMovement: whole,
  /** More only soaks up penetration. */
  highestAt: whole,
  /** The first is the usual one, by which typed values are judged. */
  generationMethods: rows({
    id,
    name: text,
    summary: text,
    /** The best of so many d10 for each characteristic. Those below `lowestKept` are rerolled, and the lowest result is raised. */
    each: z
      .strictObject({
        dice: whole,
        lowestKept: whole.optional(),
        lowestBecomes: whole.optional(),
        inOrder: z.boolean().optional(),
      })
      .optional(),
    /** So many d10, whose total is shared out. */
    pool: whole.optional(),
    /** What each value from 1 to 10 costs of a budget, and the least that may be bought. */
    buy: z.strictObject({ costs: z.array(whole).length(10), minimum: whole }).optional(),
  }),
  /** By the d10 for wealth. */
  wealth: rows({ upTo: whole, name: text, credits: whole }),
  communities: rows({ id, name: text, largestPurchase: whole }),
  rangeBands: rows({ id, name: text, metres: whole, reload: whole }),
  /** `perception` is the value that the band's metres are multiplied by. */
  senses: rows({ id, name: text, band: id, perception: id }),
  /** `halvedBy` is the defender's flag. A type's id is also the `situation` of the bonuses that resist its effects. */
  damageTypes: z.array(
    named.extend({ abbreviation: text, ignoresBarrier: z.boolean().optional(), halvedBy: z.enum(KNACKS).optional() }),
  ),
  weaponClasses: z.array(named),
  archetypes: z.array(named),
  combat: combatTables,
  tactics: tacticsTables,
});

export function tablesOf(systems: Extending) {
  return z.strictObject({ ...tables.shape, ...added(systems, 'tables') });
}
export type Tables = z.infer<ReturnType<typeof tablesOf>>;

/** The figures that a table may want to play differently. */
const settings = z.strictObject({
  maxLevel: whole,
  creationPoints: whole,
  maxDisadvantages: whole,
  /** Shares of the total DP (R11, R12). */
  quarterMaximum: z.number(),
  secondaryMinimum: z.number(),
  pointBuyBudget: whole,
  /** Points that must be bought before a skill loses the untrained penalty. */
  trainedAt: whole,
  untrainedPenalty: whole,
  naturalBonusSkills: whole,
  racialBonusSkills: whole,
  racialBonus: whole,
});

export function settingsOf(systems: Extending) {
  return z.strictObject({ ...settings.shape, ...added(systems, 'settings') });
}
export type Settings = z.infer<ReturnType<typeof settingsOf>>;
