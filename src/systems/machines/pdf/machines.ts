import type { Content } from 'pdfmake/interfaces';
import type { Machine } from '#systems/machines/machine.ts';
import { isRobot } from '#systems/machines/robot/robot-sheet.ts';
import { isShip } from '#systems/machines/ship/sheet.ts';
import type { Page } from '#sheet/pdf/job.ts';
import { robotPage } from './robot.ts';
import { shipPage } from './ship.ts';

const NO_MACHINES: Content[] = [{ text: 'This hangar has no ship or robot yet.' }];

export const EMPTY_HANGAR: Page = { title: 'Hangar', content: () => NO_MACHINES, spare: 'Notes' };

/** Each machine has a page to itself. */
export function machinePages(machine: Machine): Page[] {
  if (isShip(machine))
    return [{ title: 'Starship', content: (context) => shipPage(context, machine), spare: 'Cargo and damage' }];
  if (isRobot(machine))
    return [{ title: 'Robot', content: (context) => robotPage(context, machine), spare: 'Orders and damage' }];
  return [];
}
