import { isHangar } from '#systems/machines/hangar-file.ts';
import { counted, formatCredits } from '#core/rules/format.ts';
import { isWithin } from '#core/engine/problems.ts';
import type { Problem, Sheet } from '#core/engine/sheet.ts';
import type { Tally } from '#core/engine/tally.ts';
import type { Machine } from './machine.ts';

const FUNDS = new Set(['credits', 'tech-points']);

/** A hangar has no race to choose or points to spend: only its machines, its funds and a change of rules concern it. */
export function hangarProblems(problems: Problem[]): Problem[] {
  return problems.flatMap((problem): Problem[] => {
    if (problem.step === 'hangar') return [problem];
    if (problem.code === 'rules-changed') return [{ ...problem, step: 'hangar' }];
    return FUNDS.has(problem.subject) ? [{ ...problem, step: 'hangar', path: ['hangar'] }] : [];
  });
}

/** Its own, and those of the funds that it draws on. */
export function problemsOf({ problems }: Sheet, machine: Machine): Problem[] {
  return problems.filter(
    ({ path, subject }) => isWithin(path, machine.path) || (path.length === 1 && FUNDS.has(subject)),
  );
}

/** Nothing in the rules says what a party may spend. */
export function trustFunds({ character, trusted }: Tally): void {
  if (!isHangar(character)) return;
  const { credits = 0, techPoints = 0 } = character.hangar!;
  trusted.push({
    text: `Funds of ${formatCredits(credits)} and ${counted(techPoints, 'tech point')}`,
    path: ['hangar'],
  });
}
