import { atGrade } from '#core/rules/lookups.ts';
import { KNACKS } from '#core/rules/schema/combat.ts';
import type { Knacks } from './sheet.ts';
import type { Pool } from './tally.ts';

/** The combat flags in these pools. Of one flag from two sources, the greater stands. */
export function knacksIn(pools: (Pool | undefined)[]): Knacks {
  const knacks: Knacks = {};
  for (const pool of pools) {
    if (!pool) continue;
    for (const id of KNACKS) {
      for (const { effect, holding } of pool.get(id) ?? []) {
        if (effect.kind !== 'flag' || holding.until !== undefined || holding.grade === 0) continue;
        const amount = atGrade(effect.amount ?? 0, holding.grade) * (effect.per ? holding.copies : 1);
        if (amount >= (knacks[id]?.amount ?? 0))
          knacks[id] = { label: holding.entry.name, amount, page: holding.entry.page };
      }
    }
  }
  return knacks;
}
