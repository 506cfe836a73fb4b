import type { Rules } from '#core/rules/rules.ts';
import type { Vitals } from '#play/vitals.ts';
import type { RobotSheet } from '#systems/machines/robot/robot-sheet.ts';
import { componentsOf, damageKind, damageTo } from './components.ts';

/** Earlier releases listed the ids of damaged components, and so marked all the mounts or arrays at once. */
export function upgradeRobot(rules: Rules, robot: RobotSheet, draft: Vitals): void {
  const { damaged, conditions = [] } = draft;
  if (!damaged) return;
  const marked = componentsOf(rules, robot).filter(({ id }) => damaged.includes(id));
  draft.conditions = [...conditions, ...marked.map((one) => ({ ...damageTo(one), uid: damageKind(one) }))];
  delete draft.damaged;
}
