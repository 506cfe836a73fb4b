import type { Character } from '../../character/schema.ts';
import { findEntry, type Rules } from '../../rules/rules.ts';

/** The rounds that a power cell lasts (R78); nothing for any other item. */
export function chargeOfOne(rules: Rules, id: string): number | undefined {
  return findEntry(rules, id, 'equipment')?.lasts;
}

/**
 * Counts the cells that an edit has taken off each line. Play takes them to be the most drained, so that those bought
 * after them are full, whether they were bought before or after the others went.
 */
export function countParted(rules: Rules, before: Character, draft: Character): void {
  for (const { uid, id, quantity = 1, parted = 0 } of before.gear ?? []) {
    const line = chargeOfOne(rules, id) ? draft.gear?.find((one) => one.uid === uid) : undefined;
    const fewer = quantity - (line?.quantity ?? 1);
    if (line && fewer > 0) line.parted = parted + fewer;
  }
}
