import { z } from 'zod';
import { number } from '#core/character/parts.ts';

/** What the pilot is doing with a ship. All but `trade` ends with the round. */
export const flyingState = z.looseObject({
  /** Steps of broadside, or below 0 of flying cautious. */
  trade: number.optional(),
  evading: z.literal(true).optional(),
  /** What the pilot has attacked with. */
  attacked: z.enum(['gun', 'hull']).optional(),
  /** They have tried a sharp turn. */
  turned: z.literal(true).optional(),
});
export type FlyingState = z.infer<typeof flyingState>;
