import { z } from 'zod';
import { helplessState, id, period, text, whole } from './common.ts';

/** The flags that the attack resolver reads. "n" is the flag's `amount`. */
export const KNACKS = [
  'halves-taking-fire',
  'halves-cover',
  'halves-aimed-range',
  'aims-longer', // by n rounds
  'aims-in-an-action', // n times a round
  'guards-others', // at no penalty
  'guards-many', // at no penalty, and more than once a round
  'halves-manoeuvres',
  'free-manoeuvres',
  'computes-manoeuvres', // halves one's penalty after a check, with a `hud`
  'hud',
  'shoots-on-the-move',
  'eases-off-hand', // by n
  'more-attacks', // n a round
  'free-defences', // n more before the penalty for repeating them starts
  'carries-shield', // n more physical AT against shots
  'softens-blows', // n less damage while in a suit
  'pierces-barrier', // by n
  'strikes-from-hiding', // n% more damage
  'hard-to-detect', // by n difficulty steps
  'counters-with-strength', // n times the foe's Strength modifier, as base damage
  'shocks', // its damage also forces the check of the `electrical` special
  'resists-criticals', // by n
  'no-criticals',
  'milder-fumbles', // by n, with a firearm
  'only-jams',
  'holds-two-clips',
  'spares-allies', // in an automatic weapon's area attack
  'detonates-explosives', // n metres away, while its entry's use lasts
  'deepens-stealth-field', // by n difficulty steps
  'hacks-under-fire',
  'repairs-under-fire',
  'builds-faster', // by masteries (R124)
  'eases-stabilising', // its penalty, by n
  'stabilises', // with no roll
  'ignores-easy-checks', // of Physical resistance, below n
  'free-actions', // n extra actions cost no initiative
  'draws-freely', // see `liftedBy` of the states
  'synthetic', // as a kind of target
  'resists-heat', // see `halvedBy` of the damage types
] as const;
export type KnackId = (typeof KNACKS)[number];

const yes = z.literal(true).optional();
const state = helplessState.optional();
const condition = { name: text, note: text.optional() };

/** What a weapon's special quality does in the attack resolver. One without this is only named. */
export const specialInCombat = z.strictObject({
  automatic: yes,
  area: yes,
  /** The damage type that a typed attacker starts with. */
  usualType: id.optional(),
  launches: yes,
  halvesCalledShot: yes,
  precise: yes,
  halvesArmour: yes,
  traps: yes,
  subdues: yes,
  harms: z.enum(['nobody', 'machines']).optional(),
  /** The situational bonuses that count against it without being switched on, by their `situation`. */
  bonuses: z.array(id).optional(),
  knockback: whole.optional(),
  damageEachRound: whole.optional(),
  timesIfTrapped: whole.optional(),
  timesForCriticals: whole.optional(),
  /** A row of the table of states for all in its area, hit or not, but those who are protected from the `hazard`. */
  inflicts: z.strictObject({ row: id, name: text, hazard: id.optional() }).optional(),
  /** It starts a fire on any hit, or only on one that does damage. */
  ignites: z.enum(['hit', 'damage']).optional(),
  /** Rolled against the special's amount, with Physical resistance unless `with` names another value. */
  check: z
    .strictObject({
      with: id.optional(),
      plusDamage: yes,
      needsDamage: yes,
      needsFlesh: yes,
      /** It comes before the defence, and its rows count only against weapons of this quality. */
      beforeDefence: yes,
      /** The failure, as a penalty. One that `builds` also comes off later checks against it. */
      penalty: z.strictObject({ ...condition, to: id, builds: yes, fades: whole, fadesPer: period }).optional(),
      actionLostEach: whole.optional(),
      /** In rising order; the worst that is reached applies. With a `penalty`, until that is below the first (R95). */
      failures: z
        .array(z.strictObject({ from: whole, ...condition, row: id.optional(), state, rounds: whole.optional() }))
        .optional(),
    })
    .optional(),
});
export type SpecialInCombat = z.infer<typeof specialInCombat>;

/** The Repair check that mends a gun's fault, and the share of its price that the parts cost. */
const gunRepair = z.strictObject({ check: whole, harderByQuality: yes, priceShare: z.number().optional() });
export type GunRepair = z.infer<typeof gunRepair>;

export const combatTables = z.strictObject({
  cover: z.array(z.strictObject({ id, name: text, penalty: whole })),
  changedTarget: whole,
  offHand: whole,
  takingFire: z.strictObject({ each: whole, most: whole }),
  /** For the first defence of a round, the second, and so on. The last serves all later ones. */
  repeatedDefences: z.array(whole).min(1),
  burst: z.strictObject({ eachMetre: whole, widest: whole }),
  fullAutomatic: z.strictObject({ penalty: whole, clipShare: z.number(), shotsEachMetre: whole }),
  physicalTypes: z.array(id),
  /** For a typed attacker whose special quality has none. */
  usualTypes: z.strictObject({ firearm: id, melee: id }),
  electrical: z.strictObject({ type: id, special: id }),
  counterattack: z.strictObject({ share: z.number(), step: whole, most: whole }),
  knockDown: z.strictObject({ weakHit: whole, prone: whole, thrown: whole }),
  criticals: z.strictObject({
    share: z.number(),
    vitalShare: z.number(),
    halvedAbove: whole,
    bonuses: z.array(id),
    fades: whole,
    /** By the failure. `lasts` is the share of the penalty that does not fade. */
    results: z.array(
      z.strictObject({
        from: whole,
        lasts: z.number(),
        note: text.optional(),
        /** It matters where it struck. One that `maims` takes a limb, or kills at a vital part. */
        isLocated: yes,
        maims: yes,
        knocksOut: yes,
      }),
    ),
  }),
  /** By the fumble's second die. A row with a note stops the gun, and the first such row is a jam. */
  fumbles: z
    .array(
      z.strictObject({
        upTo: whole,
        ...condition,
        repair: gunRepair.optional(),
        /** It goes off as this weapon, with this total. */
        explodes: z.strictObject({ as: id, attack: whole }).optional(),
      }),
    )
    .min(1),
});
