import type { Path } from '#core/character/schema.ts';
import { budgetsOf } from '#core/engine/budgets.ts';
import { stepOf, systemAt } from '#core/engine/places.ts';
import type { Problem, Sheet } from '#core/engine/sheet.ts';
import type { Rules } from '#core/rules/rules.ts';

/** Other steps draw on the funds too, whose errors the engine files under the steps that keep them. */
function latestChargeElsewhere(rules: Rules, sheet: Sheet, { code, subject }: Problem): Path | undefined {
  const { atEnd, rule } = budgetsOf(rules);
  const fund = atEnd.find((id) => id === subject);
  if (code !== 'overspent' || !fund || sheet.standalone) return undefined;
  // A system with pages has had its say.
  const path = sheet.budgets[fund].charges.findLast(
    (one) => one.amount > 0 && !systemAt(rules, one.path)?.pageOf,
  )?.path;
  const keepers = [...atEnd.map((id) => stepOf(rules, rule[id].spentAt(0))), 'log'];
  return path && !keepers.includes(stepOf(rules, path)) ? path : undefined;
}

type Place = Pick<Problem, 'step' | 'path'> & { address?: string; name?: string };

/** Where a problem's link leads, and which step counts it. */
export function whereToMend(rules: Rules, sheet: Sheet, problem: Problem): Place {
  for (const { pageOf } of rules.systems) {
    const page = pageOf?.(sheet, problem);
    if (page) return { ...page, step: stepOf(rules, page.path) };
  }
  const charged = problem.path.length === 1 && latestChargeElsewhere(rules, sheet, problem);
  return charged ? { step: stepOf(rules, charged), path: charged } : { step: problem.step, path: problem.path };
}
