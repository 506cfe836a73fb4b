import type { PlayHooks } from '#play/hooks.ts';
import type { RobotSheet } from '#systems/machines/robot/robot-sheet.ts';
import { robotSheet } from './sheet.ts';

/** It starts from the robot as it was built and crewed, so it comes before what anything else makes of the sheet. */
export const robotHooks: PlayHooks = {
  played: ({ rules, sheet, vitals }) => robotSheet(rules, sheet.machine as RobotSheet, vitals),
};
