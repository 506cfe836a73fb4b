import { rowsOf } from '#core/rules/reference-tables.ts';
import type { Rules } from '#core/rules/rules.ts';

const STEP = 10;

/** The percentage of damage dealt. It reads the printed table, which a campaign swaps for its edition's. */
export function percentageOf(rules: Rules, margin: number, armour: number): number {
  const [, ...rows] = rowsOf(
    rules.reference.find(({ coreExxetTable }) => coreExxetTable)!,
    rules,
  );
  const [from, ...cells] = rows.findLast(([least]) => Number(least) <= margin) ?? [];
  if (from === undefined) return 0;
  const column = Math.min(armour, cells.length - 1);
  const cell = cells[column];
  const pastTheEdge = Math.floor((margin - Number(from)) / STEP) - (armour - column);
  return typeof cell === 'number' ? Math.max(0, cell + STEP * pastTheEdge) : 0;
}

/** The bonus for a defence that wins by this much. */
export function counterBonus({ tables }: Rules, wonBy: number): number {
  const { share, step, most } = tables.combat.counterattack;
  return Math.min(most, Math.floor((wonBy * share) / step) * step);
}

/** For a hit with no margin to read: all of the damage, less a step for each AT, and half of that if it is saved against. */
export function surePercentage(armour: number, isHalved: boolean): number {
  return Math.max(0, 100 - STEP * armour) / (isHalved ? 2 : 1);
}
