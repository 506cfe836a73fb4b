import type { Path } from '#core/character/schema.ts';
import { GEAR_BUDGETS } from '#core/engine/budgets.ts';
import { stepOf } from '#core/engine/problems.ts';
import type { Problem, Sheet } from '#core/engine/sheet.ts';

/** As much of a wizard step as a link to it needs. */
export interface NamedStep {
  id: string;
  name: string;
  keys?: string[];
}

/** The step that has taken over a part of the file, if one has. */
export function stepClaiming(path: Path, steps: NamedStep[]): string | undefined {
  const key = String(path[0] === 'levels' ? path[2] : path[0]);
  return steps.find(({ keys }) => keys?.includes(key))?.id;
}

export function stepAt(path: Path, steps: NamedStep[]): string {
  return stepClaiming(path, steps) ?? stepOf(path);
}

/** Ships, robots and modules draw on their owner's funds, whose errors the engine files under gear and technology. */
function latestChargeElsewhere(sheet: Sheet, { code, subject }: Problem): Path | undefined {
  const fund = GEAR_BUDGETS.find((id) => id === subject);
  if (code !== 'overspent' || !fund || sheet.isHangar) return undefined;
  const path = sheet.budgets[fund].charges.findLast(({ amount }) => amount > 0)?.path;
  return path && !['gear', 'technology', 'log'].includes(stepOf(path)) ? path : undefined;
}

/** Where a problem's link leads, and which step counts it. */
export function whereToMend(sheet: Sheet, problem: Problem, steps: NamedStep[]): { step: string; path: Path } {
  const charged = problem.path.length === 1 && latestChargeElsewhere(sheet, problem);
  if (charged) return { step: stepAt(charged, steps), path: charged };
  return { step: stepClaiming(problem.path, steps) ?? problem.step, path: problem.path };
}
