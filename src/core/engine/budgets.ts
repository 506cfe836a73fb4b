import type { Path } from '#core/character/schema.ts';
import { counted, formatNumber } from '#core/rules/format.ts';
import type { Rules } from '#core/rules/rules.ts';
import type { ValueOf } from '#core/rules/schema/values.ts';
import { error, reportOnce, shortOf } from './problems.ts';
import type { Balance, Budget, BudgetId, LevelBudgetId } from './sheet.ts';
import type { Tally } from './tally.ts';
import { sum } from './values/stages.ts';
import { totalOf, valueOf } from './values/values.ts';

export const LEVEL_BUDGETS: LevelBudgetId[] = [
  'creation-points',
  'development-points',
  'heritage-points',
  'gene-points',
  'cyber-points',
];
export const GEAR_BUDGETS: BudgetId[] = ['tech-points', 'power-units', 'credits'];

/** "1 gene point", "20 DP". */
export function inUnits(rules: Rules, id: BudgetId, amount: number): string {
  return counted(amount, ...(rules.values.get(id) as ValueOf<'budget'>).units);
}

/** Where in the file a budget is spent. */
export function budgetPath(id: BudgetId, levelIndex: number): Path {
  const paths: Record<BudgetId, Path> = {
    'creation-points': ['advantages'],
    'development-points': ['levels', levelIndex, 'abilities'],
    'heritage-points': ['levels', levelIndex, 'heritage'],
    'gene-points': ['levels', levelIndex, 'genetics'],
    'cyber-points': ['levels', levelIndex, 'cybernetics'],
    'tech-points': ['technology'],
    'power-units': ['technology'],
    credits: ['gear'],
  };
  return paths[id];
}

export function balanceOf(tally: Tally, id: BudgetId): Balance {
  const total = totalOf(tally, id);
  const spent = sum(tally.charges.get(id) ?? []);
  return { total, spent, left: total - spent };
}

export function budgetOf(tally: Tally, id: BudgetId): Budget {
  return { charges: tally.charges.get(id) ?? [], ...balanceOf(tally, id), ...valueOf(tally, id) };
}

export function checkBudget(tally: Tally, id: BudgetId): Balance {
  const balance = balanceOf(tally, id);
  if (balance.left < 0) {
    const { rules } = tally;
    const { name, page, rulings } = rules.values.get(id)!;
    const used = `${formatNumber(balance.spent)} used of ${formatNumber(balance.total)}`;
    const message = `${name}: ${used}, which is ${inUnits(rules, id, -balance.left)} too many.`;
    const path = budgetPath(id, tally.level - tally.firstLevel);
    const lacks = shortOf(id, -balance.left);
    reportOnce(tally, path, error('overspent', id, message, { page, lacks, ruling: rulings?.[0] }));
  }
  return balance;
}
