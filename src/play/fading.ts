import type { Condition } from './vitals.ts';
import type { Rules } from '#core/rules/rules.ts';
import type { Period } from '#core/rules/schema/tables.ts';

/** Fractions that make a whole can add up to a hair less. */
const HAIR = 1e-9;

export function roundsIn({ tables: { secondsIn } }: Rules, period: Period): number {
  return secondsIn[period] / secondsIn.round;
}

/** The whole points in `points` and the part carried over, and the part to carry on (R77). */
export function wholePoints(points: number, carried = 0): [whole: number, part: number | undefined] {
  const whole = Math.floor(points + carried + HAIR);
  const part = points + carried - whole;
  return [whole, part > HAIR ? part : undefined];
}

/** Whether it is still on its way to the part that lasts. */
export function isFading({ amount = 0, fades, fadesTo = 0 }: Condition): boolean {
  return !!fades && amount < fadesTo;
}

/** Not a spread, which gives each copy of a copy a shape of its own, and so slows all that reads conditions. */
function changed(condition: Condition, change: Partial<Condition>): Condition {
  return Object.assign({}, condition, change);
}

/** The penalty less `points`, but no better than `limit`. It ends at 0. */
function lessened(condition: Condition, points: number, limit: number): Condition[] {
  const [whole, part] = wholePoints(points, condition.part);
  const amount = Math.min(limit, (condition.amount ?? 0) + whole);
  return amount >= 0 ? [] : [changed(condition, { amount, part })];
}

/** The condition so many rounds later, unless it has ended. */
export function afterRounds(rules: Rules, condition: Condition, passed: number): Condition[] {
  const { fades = 0, fadesPer = 'round', fadesTo = 0, rounds } = condition;
  if (rounds !== undefined && rounds <= passed) return [];
  const next = rounds === undefined ? condition : changed(condition, { rounds: rounds - passed });
  return isFading(next) ? lessened(next, (fades * passed) / roundsIn(rules, fadesPer), fadesTo) : [next];
}

/** What heals comes off the part of a wound that lasts, even while the rest is fading. */
export function healedBy(wound: Condition, points: number): Condition[] {
  const { amount = 0, fadesTo } = wound;
  return lessened(wound, points, 0).map((left) =>
    fadesTo ? { ...left, fadesTo: Math.min(0, fadesTo + (left.amount ?? 0) - amount) } : left,
  );
}
