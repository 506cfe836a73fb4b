import { z } from 'zod';
import { amount, list, number } from '#core/character/parts.ts';
import { entries } from './entries.ts';
import { robot, robotTables } from './robot.ts';
import { ship } from './ship.ts';
import { starships } from './starships.ts';

/** Of ships, and of robots, in one file. */
export const MOST_MACHINES = 50;

export const schema = {
  file: {
    ships: list(ship, MOST_MACHINES),
    robots: list(robot, MOST_MACHINES),
    /** With this the file holds no person: only ships and robots, and the funds of the party or GM that owns them. */
    hangar: z.looseObject({ credits: amount.optional(), techPoints: number.optional() }).optional(),
  },
  entries,
  data: { starships },
  tables: { robots: robotTables },
};

declare module '#core/rules/schema/added.ts' {
  interface Schemas {
    machines: typeof schema;
  }
}
