import { z } from 'zod';

/** Where a ship’s power has been sent. */
export const powerState = z.looseObject({});
