import { z } from 'zod';
import { formula } from '#core/engine/formula.ts';
import { id, rulingId, text, whole } from '#core/rules/schema/common.ts';

const modifiers = z.array(z.strictObject({ id, name: text, modifier: whole }));

/** Something that takes a check, with Computer Use unless it names another skill. */
const task = z.strictObject({
  id,
  name: text,
  summary: text,
  dc: whole,
  skill: z.enum(['spot', 'repair']).optional(),
  /** It has no duration. */
  instant: z.boolean().optional(),
  /** Rounds that the target stays down afterwards. */
  reboot: formula.optional(),
  /** What it does to the enemy. */
  penalties: modifiers.optional(),
  /** A second check, which the target opposes. */
  follows: z.literal('bluff').optional(),
});
export type Task = z.infer<typeof task>;

export const hacking = z.strictObject({
  fight: z.strictObject({ penalty: whole, liftedBy: id }),
  aid: whole,
  siphon: z.strictObject({ dice: formula, credits: whole }),
  targets: z.array(z.strictObject({ id, name: text })).min(1),
  steps: z.array(task),
  security: z.array(task),
  commands: z.array(task),
});

export const warfare = z.strictObject({
  perLevelBelow: whole,
  bonuses: modifiers,
  actions: z.array(task).min(1),
});

const mishap = z.strictObject({
  upTo: whole,
  text,
  /** With what they count. */
  dice: formula.optional(),
  counts: text.optional(),
  /** Of a Fortitude save, unless `check` names something else. */
  dc: whole.optional(),
  check: text.optional(),
  feet: whole.optional(),
  purchaseDc: whole.optional(),
});
export type Mishap = z.infer<typeof mishap>;

const table = z.strictObject({
  name: text,
  when: text,
  /** A d100 that must come first. */
  chance: z.strictObject({ percent: whole, otherwise: text }).optional(),
  die: text,
  rulings: z.array(rulingId),
  rows: z.array(mishap).min(1),
});
export type MishapTable = z.infer<typeof table>;

export const mishaps = z.strictObject({ singularity: table, rupture: table });
