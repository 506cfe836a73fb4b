import { z } from 'zod';

/** How far a ship has come in a chase. */
export const chaseState = z.looseObject({});
