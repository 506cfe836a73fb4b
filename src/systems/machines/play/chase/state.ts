import { z } from 'zod';
import { line, list } from '#core/character/parts.ts';

export const MOST_PURSUERS = 20;

/** Distances are in hundredths of a light-round, so that a ship covers its sub-light speed in a round. */
const place = {
  /** How far it is from the bottom of the well. */
  at: z.number(),
  /** A pursuer that has given up, or one that is typed in and said to be wrecked. */
  out: z.enum(['broke-off', 'wrecked']).optional(),
};

/** Its `id` is its number among the foes of the play sheet's attacks. */
const typedPursuer = z.looseObject({ id: line, name: line, speed: z.number().min(0), ...place });
export type TypedPursuer = z.infer<typeof typedPursuer>;

/** How far a ship has come in a chase. */
export const chaseState = z.looseObject({
  /** The same for every ship of one chase. */
  id: line,
  ...place,
  /** Only the quarry has it. */
  well: z.looseObject({ id: line, radius: z.number().min(0) }).optional(),
  /** Only on a play sheet, where the ship is always the quarry. */
  pursuers: list(typedPursuer, MOST_PURSUERS),
  hasFolded: z.boolean().optional(),
});
export type ChaseState = z.infer<typeof chaseState>;
