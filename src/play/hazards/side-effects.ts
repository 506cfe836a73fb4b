import { formatNumber, signed } from '#core/rules/format.ts';
import type { Fighter } from '#play/standing.ts';

/** The d10 on the table, and which member of a group it strikes, counted from 1. */
export interface SideEffectDice {
  face?: number;
  which?: number;
}

export interface SideEffect {
  name: string;
  /** The names of the values among which one is drawn. */
  among?: string[];
  /** Left out until one of them has been. */
  text?: string;
  adjustment?: { target: string; amount: number };
  losesLevel?: boolean;
}

function sideEffectOf({ rules, sheet }: Fighter, face: number, which: number, earlier: SideEffect[]): SideEffect {
  const { name, to, add, atMost, multiply = 1 } = rules.hazards.revival.sideEffects.find(({ upTo }) => face <= upTo)!;
  if (!to) {
    const losesLevel = sheet.levels.length - earlier.filter((one) => one.losesLevel).length > 1;
    return { name, losesLevel, text: `${name}: ${losesLevel ? 'one level is lost' : 'there is no level to lose'}` };
  }
  const members = rules.groups.get(to)?.members;
  const among = members?.map((id) => sheet.values[id]!.name);
  const target = members ? members[which - 1] : to;
  if (!target) return { name, among };
  const value = sheet.values[target]!;
  const now = earlier.reduce(
    (total, { adjustment: one }) => total + (one?.target === target ? one.amount : 0),
    value.total,
  );
  const lowered = Math.min(atMost ?? Infinity, Math.floor(now * multiply) + (add ?? 0));
  // R92: a characteristic keeps its last point.
  const amount = Math.min(now, members ? Math.max(1, lowered) : lowered) - now;
  if (amount === 0) return { name, among, text: `${name}: ${value.name} stays at ${formatNumber(now)}` };
  return { name, among, text: `${name}: ${signed(amount)} ${value.name}`, adjustment: { target, amount } };
}

/** Page 96's table, once for each die. A later result works on what the earlier ones left. */
export function sideEffectsOf(fighter: Fighter, dice: SideEffectDice[]): (SideEffect | undefined)[] {
  const effects: (SideEffect | undefined)[] = [];
  for (const { face, which = 0 } of dice) {
    const earlier = effects.filter((one) => one !== undefined);
    effects.push(face ? sideEffectOf(fighter, face, which, earlier) : undefined);
  }
  return effects;
}
