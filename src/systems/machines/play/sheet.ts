import { newCharacter } from '#core/character/create.ts';
import { newTally } from '#core/engine/tally.ts';
import type { Sheet } from '#core/engine/sheet.ts';
import { remembered } from '#core/rules/remembered.ts';
import type { Rules } from '#core/rules/rules.ts';
import type { Machine } from '#systems/machines/machine.ts';
import { buildShip } from '#systems/machines/ship/build.ts';
import { shipSheet } from './ship-sheet.ts';
import { robotSheet } from './robot/sheet.ts';

const sheetsUnder = remembered((rules: Rules) =>
  remembered((machine: Machine) => (machine.kind === 'ship' ? shipSheet(rules, machine) : robotSheet(rules, machine))),
);

/** The sheet that play reads for one of this owner's machines. Nothing, if it is gone. Treat it as read-only. */
export function machineSheetIn(rules: Rules, owner: Sheet, uid: string): Sheet | undefined {
  const machine = owner.machines.find((one) => one.uid === uid);
  return machine && sheetsUnder(rules)(machine);
}

/** Stands in for a machine that an encounter names and its copy of the file lacks: a ship with no frame. */
export const missingMachine = remembered((rules: Rules) =>
  shipSheet(rules, buildShip(newTally(rules, newCharacter('', rules.version), 0), {}, []).sheet),
);
