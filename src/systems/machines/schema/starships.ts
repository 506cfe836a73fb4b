import { z } from 'zod';
import { graded, id, text, whole } from '#core/rules/schema/common.ts';
import { sizeFigures, sizeId } from '#core/rules/schema/tables.ts';

/** The tables of pages 31 to 38. Speeds are in hundredths of the speed of light, so that they add up exactly. */
export const starships = z.strictObject({
  /** From the smallest. `drag` comes off an engine's speed. */
  sizes: z.array(
    z.strictObject({
      id,
      name: text,
      drag: whole,
      body: z.union([sizeId, z.strictObject(sizeFigures)]),
      arraySlots: whole,
      vectoredThrust: z.boolean(),
    }),
  ),
  /** `factor` multiplies the weapon's damage and price. */
  mounts: z.array(z.strictObject({ id, name: text, slots: whole, factor: z.number() })).min(1),
  /** An engine slowed below `below` makes `speed`. */
  crawl: z.strictObject({ below: whole, speed: whole }),
  resistance: whole,
  leastLift: whole,
  /** Stands in for the load table's last row. */
  greatestCargo: text,
  shieldMultiple: whole,
  /** What an advantage gives to ships alone, by grade: credits, and tech points for each full `per` of the owner's. */
  allowance: z.strictObject({ advantage: id, credits: graded, techPoints: graded, per: whole }),
  /** `seconds` to cross at the speed of light; the average, where `radius` is a `die` of minutes. */
  wells: z.array(z.strictObject({ id, name: text, radius: text, seconds: whole, die: whole.optional() })),
  chase: z.strictObject({
    /** What a light-round counts as, for a gun's range. */
    metres: whole,
    /** `share` is the percentage of the well that is behind the quarry. */
    starts: z.array(z.strictObject({ share: whole, name: text })),
    /** What a new chase proposes: `gap` is the quarry's lead, and `speed` a typed pursuer's. */
    usual: z.strictObject({ well: id, share: whole, gap: whole, speed: whole }),
  }),
  /** By the module's percentage of the ship's slots. */
  targeting: z.array(z.strictObject({ upTo: z.number(), penalty: whole })).min(1),
  /** For each `per` of failure, an engine `loses` speed and the hull opens one area to space. */
  criticals: z.strictObject({
    engine: z.strictObject({ per: whole.min(1), loses: whole.min(1) }),
    /** How long failing life support keeps the crew alive. */
    airHours: whole,
    hull: z.strictObject({ per: whole.min(1), hazard: id }),
  }),
  rerouting: z.strictObject({
    /** The check is `steps` difficulties harder for each unit that was moved earlier in the round. */
    skills: z.array(id).min(1),
    check: whole,
    steps: whole,
    /** What a starved module's figure, and a boosted shield's recharge, are multiplied by. */
    starved: z.number(),
    shieldBoost: z.number(),
    engineBoost: whole,
    lifeSupport: text,
    /** The chance in 100 of a short circuit grows by `risk` each minute. A grade that it takes is back in `minutes`. */
    risk: z.number().int().min(1),
    minutes: whole,
  }),
  /** The tech points that a slot counts as, `most` for one job, and a dock's credits for each. */
  repairs: z.strictObject({ perSlot: whole, most: whole, dock: whole }),
  /** Broadside and cautious flying give up `cost` of one ability for `gain` of the other, up to `times`. */
  trade: z.strictObject({ cost: whole, gain: whole, times: whole }),
  /** Whoever loses a dogfight by so much is surprised. */
  surprisedFrom: whole,
  turns: z.array(z.strictObject({ degrees: whole, target: whole })),
  /** `choices` is a ship, as in a character's file. */
  readyMade: z.array(z.strictObject({ id, name: text, summary: text, choices: z.record(text, z.unknown()) })),
});
export type Starships = z.infer<typeof starships>;
