import type { Character } from '#core/character/schema.ts';
import { isWithin } from '#core/engine/problems.ts';
import type { Problem, Sheet } from '#core/engine/sheet.ts';
import type { Tally } from '#core/engine/tally.ts';
import { sum } from '#core/engine/values/stages.ts';
import { counted, formatCredits } from '#core/rules/format.ts';
import type { System } from '#core/system.ts';
import { HANGAR } from './hangar-file.ts';
import { addressOf, type Machine, machineAt } from './machine.ts';

/** The budgets that machines draw on, each with its key in a hangar's file and on a ship's sheet. */
export const FUNDS = [
  { id: 'credits', key: 'credits' },
  { id: 'tech-points', key: 'techPoints' },
] as const;
export type Fund = (typeof FUNDS)[number];

export const FUNDS_LABEL = 'The hangar’s funds';

export function fundOf({ subject }: Problem): Fund | undefined {
  return FUNDS.find(({ id }) => id === subject);
}

export function beginHangar({ hangar }: Character): Partial<Tally> {
  const bases = new Map(FUNDS.map(({ id, key }) => [id, [{ label: FUNDS_LABEL, amount: hangar?.[key] ?? 0 }]]));
  return { standalone: HANGAR, bases };
}

export function finishHangar({ hangar }: Character, sheet: Sheet): void {
  // It has no race to choose or points to spend: only its machines, its funds and a change of rules concern it.
  sheet.problems = sheet.problems.flatMap((problem): Problem[] => {
    if (problem.step === HANGAR.id) return [problem];
    if (problem.code === 'rules-changed') return [{ ...problem, step: HANGAR.id }];
    return fundOf(problem) ? [{ ...problem, step: HANGAR.id, path: ['hangar'] }] : [];
  });
  // Nothing in the rules says what a party may spend.
  const text = `Funds of ${formatCredits(hangar?.credits ?? 0)} and ${counted(hangar?.techPoints ?? 0, 'tech point')}`;
  sheet.trusted.push({ text, path: ['hangar'] });
}

/** Its own, and those of the funds that it draws on. */
export function problemsOf({ problems }: Sheet, machine: Machine): Problem[] {
  return problems.filter((one) => isWithin(one.path, machine.path) || (one.path.length === 1 && fundOf(one)));
}

/** The last machine without which a fund would do, or else the dearest, unless its owner's other spending is more. */
function overspender({ budgets, machines }: Sheet, { id }: Fund): Machine | undefined {
  const { charges, spent, left } = budgets[id];
  const shares = machines.map((machine) => sum(charges.filter(({ path }) => isWithin(path, machine.path))));
  const enough = shares.findLastIndex((share) => share >= -left);
  if (enough >= 0) return machines[enough];
  const together = shares.reduce((all, share) => all + share, 0);
  return together >= -left || together > spent - together ? machines[shares.indexOf(Math.max(...shares))] : undefined;
}

/** The machine that a problem is in, or that has overspent its owner's funds. */
export function machineBehind(sheet: Sheet, problem: Problem): Machine | undefined {
  const fund = problem.code === 'overspent' && problem.path.length === 1 && fundOf(problem);
  return fund ? overspender(sheet, fund) : machineAt(sheet.machines, problem.path);
}

export const pageOf: System['pageOf'] = (sheet, problem) => {
  const machine = machineBehind(sheet, problem);
  if (!machine) return undefined;
  const path = isWithin(problem.path, machine.path) ? problem.path : machine.path;
  return { address: addressOf(machine), name: machine.name, path };
};
