import type { Path } from '#core/character/schema.ts';
import { counted, formatNumber } from '#core/rules/format.ts';
import { remembered } from '#core/rules/remembered.ts';
import type { Rules } from '#core/rules/rules.ts';
import type { ValueOf } from '#core/rules/schema/values.ts';
import { error, reportOnce, shortOf } from './problems.ts';
import type { Balance, Budget, BudgetId, LevelBudgetId } from './sheet.ts';
import type { Tally } from './tally.ts';
import { sum } from './values/stages.ts';
import { totalOf, valueOf } from './values/values.ts';

export interface BudgetRule {
  /** It is checked at the end of every level (R1), and not once after everything. */
  byLevel?: boolean;
  /** Where in the file it is spent, which is where its problems stand. */
  spentAt: (levelIndex: number) => Path;
  /** Roughly how dear a point is to a player, in DP. It only puts advice in order. */
  worth: number;
}

const OWN: Partial<Record<BudgetId, BudgetRule>> = {
  'creation-points': { byLevel: true, spentAt: () => ['advantages'], worth: 100 },
  'development-points': { byLevel: true, spentAt: (index) => ['levels', index, 'abilities'], worth: 1 },
};

interface AllBudgets {
  rule: Record<BudgetId, BudgetRule>;
  /** In the order of the packs. */
  all: BudgetId[];
  byLevel: LevelBudgetId[];
  atEnd: BudgetId[];
}

export const budgetsOf = remembered(({ systems, values }: Rules): AllBudgets => {
  const rule = Object.assign({}, OWN, ...systems.map(({ budgets }) => budgets)) as AllBudgets['rule'];
  const all = [...values.keys()].filter((id): id is BudgetId => Object.hasOwn(rule, id));
  const byLevel = all.filter((id): id is LevelBudgetId => !!rule[id].byLevel);
  return { rule, all, byLevel, atEnd: all.filter((id) => !rule[id].byLevel) };
});

/** "1 creation point", "20 DP". */
export function inUnits(rules: Rules, id: BudgetId, amount: number): string {
  return counted(amount, ...(rules.values.get(id) as ValueOf<'budget'>).units);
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
    const path = budgetsOf(rules).rule[id].spentAt(tally.level - tally.firstLevel);
    const lacks = shortOf(id, -balance.left);
    reportOnce(tally, path, error('overspent', id, message, { page, lacks, ruling: rulings?.[0] }));
  }
  return balance;
}
