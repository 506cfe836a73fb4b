import { LIMITS } from '#core/character/limits.ts';
import { isSame } from '#core/character/same.ts';
import { isRecord } from '#documents/exchange/field-fault.ts';
import type { Condition, Vitals } from '#play/vitals.ts';

/** The fields of the vitals, a module's included, that count what has gone, or hold such counts. */
const COUNTS = /Lost$|Spent$|^(spent|fired|used|drawn)$/;

function mergeConditions(now: Condition[] = [], before: Condition[] = [], after: Condition[] = []): Condition[] {
  const among = (all: Condition[], { uid }: Condition): Condition | undefined => all.find((one) => one.uid === uid);
  const kept = now.flatMap((one) => {
    const [was, is] = [among(before, one), among(after, one)];
    return isSame(was, is) ? one : (is ?? []);
  });
  const isThere = (one: Condition): boolean =>
    !!among(kept, one) || kept.some(({ kind, weapon }) => kind && kind === one.kind && weapon === one.weapon);
  return [...kept, ...after.filter((one) => !among(before, one) && !isThere(one))].slice(-LIMITS.listEntries);
}

function merge(now: unknown, before: unknown, after: unknown, isCount: boolean): unknown {
  if (isSame(before, after)) return now;
  if (isSame(now, before)) return after;
  const all = [now, before, after];
  if (all.every((one) => one === undefined || isRecord(one))) {
    const [is, was, became] = all.map((one) => one ?? {});
    return Object.fromEntries(
      Object.keys({ ...is, ...became })
        .map((key) => [key, merge(is![key], was![key], became![key], isCount || COUNTS.test(key))])
        .filter(([, value]) => value !== undefined),
    );
  }
  if (!isCount || !all.every((one) => one === undefined || typeof one === 'number')) return after;
  const [is = 0, was = 0, became = 0] = all;
  return Math.max(0, Math.min(LIMITS.number, is + became - was));
}

/**
 * Does to `now` what turned `before` into `after`. Losses add up and conditions come and go by their uids. Where both
 * changed anything else, `after` has it.
 */
export function mergeVitals(now: Vitals, before: Vitals, after: Vitals): Vitals {
  const [is, was, became] = [now, before, after].map(({ conditions: _conditions, ...rest }) => rest);
  const conditions = mergeConditions(now.conditions, before.conditions, after.conditions);
  return { ...(merge(is, was, became, false) as Vitals), ...(conditions.length > 0 && { conditions }) };
}
