import { createContext, use } from 'react';
import { readAt } from '#core/character/edits.ts';
import type { Path } from '#core/character/schema.ts';
import { useCharacter } from '#documents/screens/open-character.ts';
import { typeAt } from '#builder/screens/kit/preview/pointing.ts';
import type { Machine } from '#systems/machines/machine.ts';
import type { RobotSheet } from '#systems/machines/robot/robot-sheet.ts';
import type { Robot } from '#systems/machines/schema/robot.ts';

export const ViewedMachineContext = createContext<Machine | undefined>(undefined);

/** The ship or robot that the Hangar step has open. */
export function useViewedMachine(): Machine | undefined {
  return use(ViewedMachineContext);
}

/** The open robot, its part of the file, and the path to a place inside that. */
export function useRobot(): { robot: RobotSheet; choices: Robot; at: (...inner: Path) => Path } {
  const robot = useViewedMachine() as RobotSheet;
  const choices = readAt<Robot>(useCharacter(), robot.path) ?? {};
  return { robot, choices, at: (...inner) => [...robot.path, ...inner] };
}

/** The usual value is left out of the file. */
export function change(label: string, path: Path, value: unknown, usual?: unknown): void {
  typeAt(label, path, value === usual ? undefined : value);
}
