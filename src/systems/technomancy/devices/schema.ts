import { z } from 'zod';
import { line, list, number, uid } from '#core/character/parts.ts';
import { formula } from '#core/engine/formula.ts';
import { id, text, whole } from '#core/rules/schema/common.ts';

// In a character's file.

const feature = z.looseObject({
  id: line,
  /** In the effect's own unit. One step when left out. */
  amount: number.optional(),
  /** A skill, damage type or technique, or the player's name for a hazard or power. */
  of: line.optional(),
  negates: z.boolean().optional(),
  /** A mentor's level in the technique. */
  mentor: number.optional(),
});
/** One effect of a device. */
export type Feature = z.infer<typeof feature>;

const design = z.looseObject({
  /** Its mode. */
  id: line,
  name: line.optional(),
  effects: list(feature),
  duration: line.optional(),
  lingers: line.optional(),
  feed: line.optional(),
  uses: number.optional(),
  fire: list(line),
  externalPower: z.boolean().optional(),
  size: line.optional(),
  reliability: line.optional(),
  controls: line.optional(),
  activation: line.optional(),
});
export type Design = z.infer<typeof design>;

const device = design.extend({
  uid,
  finished: z.boolean().optional(),
  /** Besides the first. */
  copies: number.optional(),
  /** Of paid help. The average research time when left out. */
  weeks: number.optional(),
});
export type Device = z.infer<typeof device>;

const upgrade = z.looseObject({
  id: line,
  uid,
  /** The key of a line of gear. */
  item: line,
  attributes: list(line),
  /** Attributes that the sheet has no figure for: a number, or dice. */
  others: list(z.looseObject({ name: line.optional(), figure: line.optional() })),
});
export type Upgrade = z.infer<typeof upgrade>;

const converter = z.looseObject({ id: line, uid, charges: number });
export type Converter = z.infer<typeof converter>;

export const deviceChoices = {
  devices: list(device),
  workshop: z.looseObject({ upgrades: list(upgrade), converters: list(converter) }).optional(),
};

// In play, by uid. A weapon's uses are in `fired`, where the attack resolver counts them.

export const deviceState = {
  devices: z.record(line, z.looseObject({ used: number.optional(), broken: number.optional() })).optional(),
  converters: z.record(line, z.looseObject({ drawn: number.optional(), damaged: z.boolean().optional() })).optional(),
};

// In `rules-data`.

const flag = z.literal(true).optional();
const named = { id, name: text, summary: text };

const mode = z.strictObject({
  ...named,
  technique: id,
  icon: id,
  purchaseDc: z.strictObject({ least: whole, share: z.number() }),
  /** It rolls to break after every use. */
  fragile: flag,
  research: z
    .strictObject({
      dice: formula,
      /** Of the die of days for each device level. */
      faces: whole,
      experience: whole,
      techPoints: z.strictObject({ each: whole, step: whole, least: whole }),
      copy: whole,
      market: whole,
    })
    .optional(),
});
export type Mode = z.infer<typeof mode>;

const byMode = {
  step: whole.optional(),
  levels: whole.optional(),
  /** Its amount stops this far above the level of the mode's technique. */
  aboveLevel: whole.optional(),
  handling: text.optional(),
  barred: flag,
};

const effect = z.strictObject({
  ...named,
  ...byMode,
  group: text,
  does: z.enum([
    ...(['damage', 'range', 'radius', 'save', 'bonus', 'penalty', 'reduction', 'defence'] as const),
    ...(['shelter', 'move', 'travel', 'hover', 'power'] as const),
  ]),
  of: z.enum(['damage-type', 'skill', 'technique', 'text']).optional(),
  /** Its amount is written with this, or as one of the `grades`. With neither it has none. */
  unit: text.optional(),
  grades: z.array(text).optional(),
  base: whole.optional(),
  /** Of its levels that it costs, and of its rating that holds against anything else. */
  share: z.number().optional(),
  /** An attack or a defence, which takes time to activate. */
  combat: flag,
  covers: text.optional(),
  /** The value that it is listed beside on the sheet. */
  to: id.optional(),
  fragile: z.strictObject(byMode).optional(),
});
export type EffectRule = z.infer<typeof effect>;

const row = z.strictObject({
  ...named,
  summary: text.optional(),
  levels: whole,
  usual: flag,
  lasts: z.strictObject({ count: whole, period: z.enum(['round', 'minute']) }).optional(),
  holds: z.enum(['once', 'one', 'sealed', 'magazine']).optional(),
  swaps: flag,
  save: whole.optional(),
  /** When even an invention rolls to break. */
  rolls: text.optional(),
  special: id.optional(),
  /** What a burst takes, if not one use (T73). */
  burstShots: whole.optional(),
});
export type Row = z.infer<typeof row>;

export const PARTS = ['duration', 'lingers', 'feed', 'size', 'reliability', 'controls', 'activation'] as const;
export type PartId = (typeof PARTS)[number];

const designs = z.strictObject({
  modes: z.array(mode).min(1),
  effects: z.array(effect),
  inimitable: z.array(id),
  negating: whole,
  saveDc: whole,
  assistantDc: z.strictObject({ base: whole, each: whole }),
  breakChance: whole,
  usesEachLevel: whole,
  externalPower: whole,
  reductionEachAt: whole,
  parts: z.record(z.enum(PARTS), z.array(row)),
  fire: z.array(row),
  starters: z.array(z.strictObject({ summary: text, design })),
});

const upgradeRule = z.strictObject({
  ...named,
  level: whole,
  branch: id.optional(),
  most: whole.optional(),
  percent: whole.optional(),
  bonus: whole.optional(),
});
export type UpgradeRule = z.infer<typeof upgradeRule>;

const workshop = z.strictObject({
  converter: z.strictObject({
    ...named,
    icon: id,
    purchaseDc: z.strictObject({ base: whole, each: whole, charges: whole }),
    cellCharges: whole,
    chargesEachHour: whole,
    discharge: formula,
  }),
  madMachine: z.strictObject({
    technique: id,
    discountFrom: id,
    icon: id,
    share: z.number(),
    upgrades: z.array(upgradeRule),
  }),
});

export const deviceData = { designs, workshop };
