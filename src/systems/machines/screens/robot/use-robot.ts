import type { Edit } from '#core/advice/edit.ts';
import { readAt, writeAt } from '#core/character/edits.ts';
import type { Robot } from '#systems/machines/schema/robot.ts';
import type { Path } from '#core/character/schema.ts';
import type { RobotSheet } from '#systems/machines/robot/robot-sheet.ts';
import { edit, useCharacter } from '#documents/screens/open-character.ts';
import { useViewedMachine } from '#systems/machines/screens/viewed-machine.ts';

interface ViewedRobot {
  robot: RobotSheet;
  choices: Robot;
  /** A place inside the robot, as a path in the file. */
  at: (...inner: Path) => Path;
  setting: (label: string, inner: Path, value: unknown) => Edit;
  /** For a number: a run of changes to it is undone as one. */
  count: (label: string, inner: Path, value: number | undefined) => void;
}

export function useRobot(): ViewedRobot {
  const robot = useViewedMachine() as RobotSheet;
  const at = (...inner: Path): Path => [...robot.path, ...inner];
  return {
    robot,
    at,
    choices: readAt<Robot>(useCharacter(), robot.path) ?? {},
    setting: (label, inner, value) => ({ label, recipe: (draft) => writeAt(draft, at(...inner), value) }),
    count: (label, inner, value) =>
      edit(label, (draft) => writeAt(draft, at(...inner), value), { merge: at(...inner).join() }),
  };
}
