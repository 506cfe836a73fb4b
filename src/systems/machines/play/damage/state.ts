import { z } from 'zod';

/** What hits have done to a ship’s modules and hull. */
export const damageState = z.looseObject({});
