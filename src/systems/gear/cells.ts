import type { Character } from '#core/character/schema.ts';
import { findEntry, type Rules } from '#core/rules/rules.ts';

/** The rounds that a power cell lasts (R78); nothing for any other item. */
export function chargeOfOne(rules: Rules, id: string): number | undefined {
  return findEntry(rules, id, 'equipment')?.lasts;
}

/** Whether play uses up a line's items one after another: power cells, and whatever is tagged `consumable`. */
export function runsOut(rules: Rules, id: string): boolean {
  return chargeOfOne(rules, id) !== undefined || !!rules.entries.get(id)?.tags?.includes('consumable');
}

/**
 * Counts the cells that an edit has taken off each line. Play takes them to be the most drained, so that those bought
 * after them are full, whether they were bought before or after the others went.
 */
export function countParted(rules: Rules, before: Character, draft: Character): void {
  for (const { uid, id, quantity = 1, parted = 0 } of before.gear ?? []) {
    const line = runsOut(rules, id) ? draft.gear?.find((one) => one.uid === uid) : undefined;
    const fewer = quantity - (line?.quantity ?? 1);
    if (line && fewer > 0) line.parted = parted + fewer;
  }
}
