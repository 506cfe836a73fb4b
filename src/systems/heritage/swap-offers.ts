import type { Character } from '#core/character/schema.ts';
import type { Rules } from '#core/rules/rules.ts';
import { balanceOf } from '#core/engine/budgets.ts';
import { type Swap, swapFaults } from './heritage-swap.ts';
import { cannotAfford } from '#core/engine/offers.ts';
import type { Fault } from '#core/engine/sheet.ts';
import { levelsOf, walk } from '#core/engine/walk.ts';

/** Why a level's heritage point cannot be swapped for this. */
export function swapLocks(rules: Rules, character: Character, levelIndex: number, swap: Swap): Fault[] {
  const tally = walk(rules, character, ['levels', levelIndex, 'end']);
  const isPaid = levelsOf(character)[levelIndex]?.heritageSwap !== undefined;
  const spent = isPaid ? [] : cannotAfford(rules, 'heritage-points', 1, balanceOf(tally, 'heritage-points').left);
  return [...swapFaults(tally, swap), ...spent];
}
