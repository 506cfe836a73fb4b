import type { Dice } from '#core/engine/dice.ts';
import { type Formula, readFormula, rollFormula } from '#core/engine/formula.ts';
import { faceOf } from './roll.ts';

/** Dice that are called for. Their answer is their total, without the formula's `plus`. */
export interface Call {
  name: string;
  dice: Formula;
  /** What its total is kept under, where that is not its place among the calls. */
  id?: string;
}

export interface Result {
  /** For the log. */
  text: string;
  passed?: boolean;
}

export type Steps<Gives = Result> = Generator<Call, Gives, number>;

/** Rolls that may call for further rolls. It is run afresh for each set of dice, so they can be rolled or typed in. */
export type Procedure<Gives = Result> = () => Steps<Gives>;

const USUAL = new Map(['1d10', '1d100'].map((text) => [text, readFormula(text)]));

export function* roll(name: string, formula: Formula | string, id?: string): Steps<number> {
  const dice = typeof formula === 'string' ? (USUAL.get(formula) ?? readFormula(formula)) : formula;
  return (yield { name, id, dice: { count: dice.count, faces: dice.faces, plus: 0 } }) + dice.plus;
}

export function canShow({ count, faces }: Formula, total: number): boolean {
  return total >= count && total <= count * faces;
}

export interface Run<Gives> {
  /** The last has no total, or an impossible one, unless there is a result. */
  calls: (Call & { total?: number })[];
  result?: Gives;
}

/** Those that have been typed in or rolled, by each call's id. */
export type Totals = Partial<Record<string, number>>;

const REST = Symbol('What rolls the totals');

interface Rest {
  dice: Dice;
  rolled: { id?: string; total: number }[];
}

/** Totals that are each rolled when they are first called for, and then stand. */
export function rolledWith(dice: Dice): Totals {
  const totals: Totals & { [REST]?: Rest } = {};
  totals[REST] = { dice, rolled: [] };
  return totals;
}

function totalFor(totals: Totals & { [REST]?: Rest }, { id, dice }: Call): number | undefined {
  const rest = totals[REST];
  if (!rest) return totals[id!];
  const known = rest.rolled.find((one) => one.id === id);
  if (known) return known.total;
  const { total } = rollFormula(dice, rest.dice);
  rest.rolled.push({ id, total });
  return total;
}

/** As far as the totals go. With `dice`, those that are missing are rolled. */
export function run<Gives>(
  procedure: Procedure<Gives>,
  totals: Totals | (number | undefined)[],
  dice?: Dice,
): Run<Gives> {
  const steps = procedure();
  const calls: Run<Gives>['calls'] = [];
  for (let step = steps.next(); ;) {
    if (step.done) return { calls, result: step.value };
    const call = step.value;
    const typed = Array.isArray(totals) ? totals[calls.length] : totalFor(totals, call);
    // Only a d10 and a d100 have a face that reads 0.
    const given =
      (call.dice.faces === 10 || call.dice.faces === 100) && call.dice.count === 1
        ? faceOf(typed, call.dice.faces)
        : typed;
    const total = dice && !canShow(call.dice, given ?? 0) ? rollFormula(call.dice, dice).total : given;
    calls.push({ name: call.name, id: call.id, dice: call.dice, total });
    if (total === undefined || !canShow(call.dice, total)) return { calls };
    step = steps.next(total);
  }
}
