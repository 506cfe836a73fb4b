import { z } from 'zod';
import { graded, id, text, whole } from './common.ts';

const single = z.union([
  /** Owns an entry with this id or tag. With `sameItem`, on the item that the pick is fitted to. */
  z.strictObject({ has: id, sameItem: z.boolean().optional() }),
  /** A value of at least `atLeast` + `perGrade` x the grade being bought (R28). */
  z.strictObject({ value: id, atLeast: graded.optional(), perGrade: whole.optional() }),
  /** The n-th purchase needs n - 1 masteries in this ability (R31). */
  z.strictObject({ masteryIn: id }),
  /** The value as generated, before any bonus: a characteristic, `chosen:<option>` or `appearance` (R24). */
  z.strictObject({ rolled: text, atLeast: whole }),
  z.strictObject({ class: id }),
  /** Something that happened in the story. It is never enforced, but listed for the GM (R44). */
  z.strictObject({ story: text }),
]);

/** Every requirement in an entry's list must hold. */
export const requirement = z.union([
  single,
  z.strictObject({ any: z.array(single).min(2) }),
  z.strictObject({ not: single }),
]);
export type Requirement = z.infer<typeof requirement>;
