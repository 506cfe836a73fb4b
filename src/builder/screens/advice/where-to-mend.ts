import type { Path } from '#core/character/schema.ts';
import { budgetsOf } from '#core/engine/budgets.ts';
import { stepOf } from '#core/engine/places.ts';
import type { Problem, Sheet } from '#core/engine/sheet.ts';
import type { Rules } from '#core/rules/rules.ts';

/** Other steps draw on the funds too, whose errors the engine files under the steps that keep them. */
function latestChargeElsewhere(rules: Rules, sheet: Sheet, { code, subject }: Problem): Path | undefined {
  const { atEnd, rule } = budgetsOf(rules);
  const fund = atEnd.find((id) => id === subject);
  if (code !== 'overspent' || !fund || sheet.standalone) return undefined;
  const path = sheet.budgets[fund].charges.findLast(({ amount }) => amount > 0)?.path;
  const keepers = [...atEnd.map((id) => stepOf(rules, rule[id].spentAt(0))), 'log'];
  return path && !keepers.includes(stepOf(rules, path)) ? path : undefined;
}

/** Where a problem's link leads, and which step counts it. */
export function whereToMend(rules: Rules, sheet: Sheet, problem: Problem): Pick<Problem, 'step' | 'path'> {
  const charged = problem.path.length === 1 && latestChargeElsewhere(rules, sheet, problem);
  return charged ? { step: stepOf(rules, charged), path: charged } : { step: problem.step, path: problem.path };
}
