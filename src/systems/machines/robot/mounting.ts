import { readAt, writeAt } from '#core/character/edits.ts';
import type { Character } from '#core/character/schema.ts';
import type { Budget } from '#core/engine/sheet.ts';
import type { Rules } from '#core/rules/rules.ts';
import { holderOf } from './frame.ts';
import type { RobotSheet } from './robot-sheet.ts';

export type Held = 'weapon' | 'device';

export function roomFor(robot: RobotSheet, held: Held): Budget {
  return held === 'weapon' ? robot.weaponSystems : robot.arrays;
}

/** Adds so many weapon systems or arrays, or takes them away. */
export function addMounts(rules: Rules, draft: Character, robot: RobotSheet, held: Held, count: number): void {
  const path = [...robot.path, 'components', holderOf(rules, held).id];
  if (count !== 0) writeAt(draft, path, (readAt<number>(draft, path) ?? 0) + count || undefined);
}

/** Adds those that so many more things would lack. */
export function makeRoom(rules: Rules, draft: Character, robot: RobotSheet, held: Held, more: number): void {
  addMounts(rules, draft, robot, held, Math.max(0, more - Math.max(0, roomFor(robot, held).left)));
}
