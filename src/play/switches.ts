import type { Vitals } from './vitals.ts';
import type { Situational } from '#core/engine/sheet.ts';

/** Whether the player says when it counts. The rest count by themselves, or are reminders. */
export function hasSwitch({ amount, counts }: Situational): boolean {
  return !!amount && !counts;
}

export function isOn({ switches }: Vitals, { key, counts }: Situational): boolean {
  return counts === 'always' || (!counts && !!switches?.includes(key));
}

/** Of one that grows or shrinks, the figure that the player has chosen. */
export function amountNow({ switchAmounts }: Vitals, { key, amount = 0, amounts }: Situational): number {
  return amounts?.find((one) => one === switchAmounts?.[key]) ?? amount;
}
