import { z } from 'zod';

/** What the pilot is doing with a ship. */
export const flyingState = z.looseObject({});
