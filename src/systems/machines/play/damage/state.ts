import { z } from 'zod';
import { line, list, number } from '#core/character/parts.ts';

/** What hits have done to a ship’s modules and hull. A critical to its bridge or reactor is a condition instead. */
export const damageState = z.looseObject({
  /** Those that are damaged, by `uid`. An engine has the hundredths of the speed of light that it has lost. */
  modules: z.record(line, z.looseObject({ speedLost: number.optional() })).optional(),
  /** The areas that are open to space: each a module's `uid`, or `bridge`. */
  breached: list(line),
  /** The `who` of each of the crew who has left a place that has no air. */
  left: list(z.string().max(500)),
  /** How long the life support has been failing, in seconds. */
  airUsed: z.number().min(0).optional(),
});
export type DamageState = z.infer<typeof damageState>;
