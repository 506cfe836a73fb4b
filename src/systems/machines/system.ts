import type { System } from '#core/system.ts';
import { isRewrite, numbers } from './changes.ts';
import { describeMachine, report } from './describe.ts';
import { fixes } from './fixes/machines.ts';
import { HANGAR, isHangar } from './hangar-file.ts';
import { beginHangar, finishHangar, pageOf } from './hangar.ts';
import { kinds } from './kinds.ts';
import { upgrade } from './play/upgrade.ts';
import { buildRobots } from './robot/robots.ts';
import { schema } from './schema/schema.ts';
import { turnsTable } from './ship/flying.ts';
import { collectShips, showShipFunds } from './ship/funds.ts';
import { wellsTable } from './ship/journey.ts';
import { whyNoShip } from './ship/pilots-offer.ts';
import { suggestShip, whyShip } from './ship/ready-made.ts';
import { reroutingTable } from './ship/rerouting.ts';
import { criticalsTable, sharesTable } from './ship/tactics/gunner.ts';

export const machines: System = {
  id: 'machines',
  schema,
  holders: ['ships', 'robots', 'modules', 'weapon', 'journeys'],
  step: HANGAR.id,
  pageOf,
  kinds,
  referenceTables: {
    rerouting: reroutingTable,
    turns: turnsTable,
    moduleShares: sharesTable,
    moduleCriticals: criticalsTable,
    wells: wellsTable,
  },
  begin: (character) => ({ machines: [], ...(isHangar(character) && beginHangar(character)) }),
  atEnd(tally) {
    collectShips(tally);
    buildRobots(tally);
    showShipFunds(tally);
  },
  toSheet(tally, sheet) {
    sheet.machines = tally.machines;
    if (isHangar(tally.character)) finishHangar(tally.character, sheet);
  },
  describe: (sheet, { rules }) => sheet.machines.map((machine) => describeMachine(rules, machine)),
  report,
  fixes,
  suggest: suggestShip,
  whySuggested: whyShip,
  suggestsFirst: true,
  leftOut: whyNoShip,
  numbers,
  isRewrite,
  upgrade,
};
