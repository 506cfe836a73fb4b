import type { Character } from '../../character/schema.ts';
import { balanceOf, GEAR_BUDGETS, LEVEL_BUDGETS } from '../../engine/budgets.ts';
import { times } from '../../engine/picks/limits.ts';
import { isError } from '../../engine/severity.ts';
import type { BudgetId, Fault, Problem } from '../../engine/sheet.ts';
import type { Tally } from '../../engine/tally.ts';
import { walk } from '../../engine/walk.ts';
import { allOf, counted } from '../../rules/format.ts';
import type { Rules } from '../../rules/rules.ts';
import { type Edit, edited, type Recipe } from '../edit.ts';

/** A version of the character, and what the engine makes of it. */
export interface Trial {
  rules: Rules;
  character: Character;
  tally: Tally;
  errors: Problem[];
}

export const BUDGETS: BudgetId[] = [...LEVEL_BUDGETS, ...GEAR_BUDGETS];

export function trialOf(rules: Rules, character: Character): Trial {
  const tally = walk(rules, character);
  return { rules, character, tally, errors: tally.problems.filter(isError) };
}

export function after(trial: Trial, recipe: Recipe): Trial {
  return trialOf(trial.rules, edited(trial.character, recipe));
}

export function isAlike(a: Fault, b: Fault): boolean {
  return a.code === b.code && a.subject === b.subject;
}

/** How far a fault is from being mended, where that is a number. */
export function shortfallOf({ lacks }: Fault): number {
  return lacks?.[0]?.kind === 'value' ? lacks[0].by : 1;
}

/** Over all levels, since an error tells only of the first at which a budget is overspent. */
function debtIn({ tally }: Trial, id: BudgetId): number {
  const balances = GEAR_BUDGETS.includes(id)
    ? [balanceOf(tally, id)]
    : tally.levels.map((level) => level.balances[id as keyof typeof level.balances]);
  return balances.reduce((debt, { left }) => debt + Math.max(0, -left), 0);
}

/** The errors that a change brought, and the overspending that it deepened. */
export function harmBetween(before: Trial, now: Trial): Problem[] {
  const old = [...before.errors];
  // Errors that stand as they stood are paired off first, so that what is left over is the one that is new.
  const isOld = (error: Problem, exactly: boolean): boolean => {
    const index = old.findIndex((one) => isAlike(one, error) && (!exactly || one.message === error.message));
    return index >= 0 && old.splice(index, 1).length > 0;
  };
  const added = now.errors.filter((error) => !isOld(error, true)).filter((error) => !isOld(error, false));
  const deeper = BUDGETS.filter((id) => debtIn(now, id) > debtIn(before, id));
  const isDeeper = ({ code, subject }: Problem): boolean => code === 'overspent' && deeper.some((id) => id === subject);
  return [...new Set([...added, ...now.errors.filter(isDeeper)])];
}

const MOST_NAMED = 4;

/** Several things done, as one label: "Buy 1 gene point and take Hive Mind". */
export function inOneLabel(edits: Pick<Edit, 'label'>[]): string {
  const labels = withoutRepeats(edits.map(({ label }) => label));
  const rest = labels.length > MOST_NAMED ? labels.splice(MOST_NAMED - 1) : [];
  const [first = '', ...others] = rest.length > 0 ? [...labels, `make ${counted(rest.length, 'more cut')}`] : labels;
  return allOf([first, ...others.map((label) => label.charAt(0).toLowerCase() + label.slice(1))]);
}

export function withoutRepeats(texts: string[]): string[] {
  return [...new Set(texts)].map((text) => {
    const count = texts.filter((other) => other === text).length;
    return count > 1 ? `${text} ${times(count)}` : text;
  });
}
