import type { System } from '#core/system.ts';
import { buildRobots } from './robot/robots.ts';
import { schema } from './schema/schema.ts';
import { collectShips, showShipFunds } from './ship/funds.ts';

export const machines: System = {
  id: 'machines',
  schema,
  step: 'hangar',
  atEnd(tally) {
    collectShips(tally);
    buildRobots(tally);
    showShipFunds(tally);
  },
};
