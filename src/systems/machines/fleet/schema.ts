import { z } from 'zod';
import { id, text, whole } from '#core/rules/schema/common.ts';
import { GRADES } from '#systems/creatures/schema.ts';
import { robot } from '#systems/machines/schema/robot.ts';
import { ship } from '#systems/machines/schema/ship.ts';

/** Its level is its crew's, or what its AI is worth. */
const listing = z.strictObject({ id, level: whole, grade: z.enum(GRADES), tags: z.array(text).min(1), summary: text });
const named = { name: text, notes: text };

/** A ship or robot of the bestiary: a build as a file has it, with no stray key. */
const stockMachine = z
  .union([
    listing.extend({ ship: z.strictObject({ ...ship.shape, ...named }) }),
    listing.extend({ robot: z.strictObject({ ...robot.shape, ...named }) }),
  ])
  .transform((one) => {
    // The first tag is its kind in the bestiary's filter.
    const [kind, { name }] = 'ship' in one ? ['Ship', one.ship] : ['Robot', one.robot];
    return { ...one, name, tags: [kind, ...one.tags] };
  });
export type StockMachine = z.infer<typeof stockMachine>;

/** Files of them, by any name. */
export const fleetSchema = z
  .record(z.string(), z.array(stockMachine))
  .transform((files) => Object.values(files).flat());
