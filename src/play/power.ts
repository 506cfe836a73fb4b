import type { Vitals } from './vitals.ts';
import { chargeOfOne } from '#systems/gear/cells.ts';
import { sum } from '#core/engine/values/stages.ts';
import type { Fighter } from './standing.ts';
import type { GearLine } from '#systems/gear/lines.ts';
import { expend, leftOf } from './supplies.ts';
import { technologyIn } from './technology/state.ts';
import { remembered } from '#core/rules/remembered.ts';
import type { Rules } from '#core/rules/rules.ts';

export interface Cells {
  count: number;
  /** Rounds of charge, all cells together (R78). */
  total: number;
  left: number;
  running: number;
  /** How many have been recharged, and so may blow up (R130). */
  recharged: number;
  /** How many must run for the character's technology. */
  needed: number;
  /** Whether the character's technology has the power that it needs. */
  isPowered: boolean;
}

/** A line of cells that is carried. Its charge counts on from that of the cells that have left it. */
interface Stack {
  line: GearLine;
  uid: string;
  quantity: number;
  amount: number;
  start: number;
}

const cellsAmong = remembered((rules: Rules) =>
  remembered((gear: GearLine[]) => gear.filter(({ id }) => chargeOfOne(rules, id))),
);

function stacksOf(fighter: Fighter): Stack[] {
  const stacks: Stack[] = [];
  for (const line of cellsAmong(fighter.rules)(fighter.sheet.gear)) {
    const quantity = leftOf(fighter, line);
    const lasts = chargeOfOne(fighter.rules, line.id)!;
    const parted = line.parted + line.quantity - quantity;
    if (quantity > 0) stacks.push({ line, uid: line.uid, quantity, amount: quantity * lasts, start: parted * lasts });
  }
  return stacks;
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

function rechargedIn({ uid, quantity }: Stack, { technology }: Vitals): number {
  return Math.min(quantity, technology?.recharged?.[uid] ?? 0);
}

function markRecharged(draft: Vitals, { uid }: Stack, cells: number): void {
  const state = technologyIn(draft);
  state.recharged = { ...state.recharged, [uid]: cells };
}

/** Fills every cell that has been drawn on, and returns how many those are. Those that were recharged before go first. */
export function rechargeCells(fighter: Fighter, draft: Vitals): number {
  let all = 0;
  for (const stack of stacksOf(fighter)) {
    const cells = Math.ceil((usedOf(stack, draft) * stack.quantity) / stack.amount);
    if (cells > 0) markRecharged(draft, stack, Math.max(cells, rechargedIn(stack, draft)));
    all += cells;
  }
  drawCharge(fighter, draft, -Infinity);
  return all;
}

/** Returns its name, if there is one to lose. */
export function loseRechargedCell(fighter: Fighter, draft: Vitals): string | undefined {
  const stack = stacksOf(fighter).find((one) => rechargedIn(one, fighter.vitals) > 0);
  if (!stack) return undefined;
  markRecharged(draft, stack, rechargedIn(stack, fighter.vitals) - 1);
  expend(draft, stack.line);
  return stack.line.name;
}

export function cellsOf(fighter: Fighter): Cells {
  const { sheet, vitals } = fighter;
  const carried = stacksOf(fighter);
  const count = carried.reduce((all, { quantity }) => all + quantity, 0);
  const total = sum(carried);
  const left = carried.reduce((all, stack) => all - usedOf(stack, vitals), total);
  const running = Math.min(vitals.cellsRunning ?? 0, count, left);
  const needed = Math.max(0, Math.min(count, count - sheet.budgets['power-units'].left));
  const recharged = carried.reduce((all, stack) => all + rechargedIn(stack, vitals), 0);
  return { count, total, left, running, recharged, needed, isPowered: running >= needed };
}
