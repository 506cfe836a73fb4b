import type { Vitals } from './vitals.ts';
import { chargeOfOne } from '#systems/gear/cells.ts';
import { sum } from '#core/engine/values/stages.ts';
import type { Fighter } from './standing.ts';

export interface Cells {
  count: number;
  /** Rounds of charge, all cells together (R78). */
  total: number;
  left: number;
  running: number;
  /** How many must run for the character's technology. */
  needed: number;
  /** Whether the character's technology has the power that it needs. */
  isPowered: boolean;
}

/** A line of cells that is carried. Its charge counts on from that of the cells that have left it. */
interface Stack {
  uid: string;
  quantity: number;
  amount: number;
  start: number;
}

function stacksOf({ rules, sheet }: Fighter): Stack[] {
  return sheet.gear.flatMap(({ uid, id, status, quantity, parted }) => {
    const lasts = status === 'carried' && quantity > 0 && chargeOfOne(rules, id);
    return lasts ? [{ uid, quantity, amount: quantity * lasts, start: parted * lasts }] : [];
  });
}

function usedOf({ uid, amount, start }: Stack, { drawn }: Vitals): number {
  return Math.max(0, Math.min(amount, (drawn?.[uid] ?? 0) - start));
}

/** Drains the cells in order, for as far as they last. Less than 0 recharges them. */
export function drawCharge(fighter: Fighter, draft: Vitals, rounds: number): void {
  let wanted = rounds;
  for (const stack of stacksOf(fighter)) {
    const used = usedOf(stack, draft);
    const taken = Math.max(-used, Math.min(stack.amount - used, wanted));
    if (taken !== 0) draft.drawn = { ...draft.drawn, [stack.uid]: stack.start + used + taken };
    wanted -= taken;
  }
}

export function cellsOf(fighter: Fighter): Cells {
  const { sheet, vitals } = fighter;
  const carried = stacksOf(fighter);
  const count = carried.reduce((all, { quantity }) => all + quantity, 0);
  const total = sum(carried);
  const left = carried.reduce((all, stack) => all - usedOf(stack, vitals), total);
  const running = Math.min(vitals.cellsRunning ?? 0, count, left);
  const needed = Math.max(0, Math.min(count, count - sheet.budgets['power-units'].left));
  return { count, total, left, running, needed, isPowered: running >= needed };
}
