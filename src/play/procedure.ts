import type { Dice } from '#core/engine/dice.ts';
import { type Formula, readFormula, rollFormula } from '#core/engine/formula.ts';

/** Dice that are called for. Their answer is their total, without the formula's `plus`. */
export interface Call {
  name: string;
  dice: Formula;
}

export interface Result {
  /** For the log. */
  text: string;
  passed?: boolean;
}

export type Steps<Gives = Result> = Generator<Call, Gives, number>;

/** Rolls that may call for further rolls. It is run afresh for each set of dice, so they can be rolled or typed in. */
export type Procedure<Gives = Result> = () => Steps<Gives>;

export function* roll(name: string, formula: Formula | string): Steps<number> {
  const dice = typeof formula === 'string' ? readFormula(formula) : formula;
  return (yield { name, dice: { ...dice, plus: 0 } }) + dice.plus;
}

export function canShow({ count, faces }: Formula, total: number): boolean {
  return total >= count && total <= count * faces;
}

export interface Run<Gives> {
  /** The last has no total, or an impossible one, unless there is a result. */
  calls: (Call & { total?: number })[];
  result?: Gives;
}

/** As far as the totals go. With `dice`, those that are missing are rolled. */
export function run<Gives>(procedure: Procedure<Gives>, totals: (number | undefined)[], dice?: Dice): Run<Gives> {
  const steps = procedure();
  const calls: Run<Gives>['calls'] = [];
  for (let step = steps.next(); ;) {
    if (step.done) return { calls, result: step.value };
    const call = step.value;
    const typed = totals[calls.length];
    // A d100's "00" is 100.
    const given = typed === 0 && call.dice.faces === 100 ? 100 : typed;
    const total = dice && !canShow(call.dice, given ?? 0) ? rollFormula(call.dice, dice).total : given;
    calls.push({ ...call, total });
    if (total === undefined || !canShow(call.dice, total)) return { calls };
    step = steps.next(total);
  }
}
