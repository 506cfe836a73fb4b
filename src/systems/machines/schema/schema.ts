import { z } from 'zod';
import { LIMITS } from '#core/character/limits.ts';
import { amount, list, number } from '#core/character/parts.ts';
import { robot } from './robot.ts';
import { ship } from './ship.ts';
import { starships } from './starships.ts';

export const schema = {
  file: {
    ships: list(ship, LIMITS.machines),
    robots: list(robot, LIMITS.machines),
    /** With this the file holds no person: only ships and robots, and the funds of the party or GM that owns them. */
    hangar: z.looseObject({ credits: amount.optional(), techPoints: number.optional() }).optional(),
  },
  data: { starships },
};

declare module '#core/rules/schema/added.ts' {
  interface Schemas {
    machines: typeof schema;
  }
}
