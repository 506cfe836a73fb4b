import type { Stats } from '#core/engine/sheet.ts';
import type { RobotSheet } from './robot-sheet.ts';

/** Each way that it can fight: under its pilot, under its AI, or with neither. */
export function sidesOf({ piloted, ai, stats }: RobotSheet): { title: string; stats: Stats }[] {
  const manned = piloted ? [{ title: `Piloted by ${piloted.name}`, stats: piloted.stats }] : [];
  return piloted && !ai ? manned : [...manned, { title: ai ? 'Run by its AI' : 'Without an AI', stats }];
}

export function isArmoured({ stats: { armour } }: RobotSheet): boolean {
  return armour.some(({ protection }) => protection.total !== 0);
}
