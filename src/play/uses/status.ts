import type { Situational } from '#core/engine/sheet.ts';
import type { Usable } from '#core/engine/usables.ts';
import { outOfAction } from '#play/life.ts';
import { amountNow, fatigueLeft, type Fighter, isOn } from '#play/standing.ts';
import { operatorLock } from '#play/technology/pieces.ts';
import type { Condition } from '#play/vitals.ts';

/** An entry's use as it stands in play. */
export interface UseStatus {
  /** Left out where there is no limit. */
  left?: number;
  /** Rounds until the spent ones are back, where time brings them. */
  wait?: number;
  /** Its condition, while it lasts. */
  running?: Condition;
  count: number;
  /** Why it cannot be used now. */
  lock?: string;
  /** Why it does not even work by itself. */
  hindrance?: string;
}

/** Whether it has a button to start it, and is not only a count or someone else's check. */
export function canStart({ use: { button, times, costs, lasts, inflicts, check } }: Usable): boolean {
  return !!(button ?? times ?? costs ?? lasts ?? inflicts ?? (check && !check.byFoe));
}

/** The bonus that its count multiplies. Its switch is where that count is kept. */
export function scaledBy({ sheet }: Fighter, { key, use }: Usable): Situational | undefined {
  return use.count?.scales ? sheet.situational.find((one) => one.key === `${key}:${use.count!.scales}`) : undefined;
}

function countOf(fighter: Fighter, usable: Usable): number {
  const bonus = scaledBy(fighter, usable);
  if (!bonus?.amount) return fighter.vitals.uses?.[usable.key]?.count ?? 0;
  return isOn(fighter.vitals, bonus) ? Math.round(amountNow(fighter.vitals, bonus) / bonus.amount) : 0;
}

export function statusOfUse(fighter: Fighter, usable: Usable): UseStatus {
  const { key, times, use } = usable;
  const { spent = 0, wait } = fighter.vitals.uses?.[key] ?? {};
  const left = times === undefined ? undefined : Math.max(0, times - spent);
  const running = fighter.vitals.conditions?.find((one) => one.use === key);
  const isTired = fatigueLeft(fighter) < (use.costs?.fatigue ?? 0);
  const hindrance = use.unarmoured && fighter.sheet.suit ? 'Not in armour' : undefined;
  const lock =
    hindrance ??
    operatorLock(fighter.sheet) ??
    outOfAction(fighter)?.label ??
    (left === 0 ? 'None left' : isTired ? 'Too tired' : undefined);
  return { left, wait, running, count: countOf(fighter, usable), lock, hindrance };
}

/** The counts of a use that has one for each name. */
export function talliesOf(fighter: Fighter, usable: Usable): { who: string; count: number; isFaced: boolean }[] {
  const { tallies = [], facing } = fighter.vitals.uses?.[usable.key] ?? {};
  const now = countOf(fighter, usable);
  return tallies.map(({ who, count }) => ({ who, count, isFaced: who === facing && now === count }));
}

/** The use that turns this bonus on, if one does. */
export function starterOf({ sheet }: Fighter, bonus: Situational): Usable | undefined {
  return sheet.usables.find(({ key, use }) => use.switches && `${key}:${use.switches}` === bonus.key);
}
