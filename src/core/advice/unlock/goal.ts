import type { Character, Path, Pick } from '#core/character/schema.ts';
import type { Technology } from '#systems/technology/schema.ts';
import type { Gear } from '#systems/gear/schema.ts';
import { derive } from '#core/engine/derive.ts';
import { findItemEntry } from '#systems/gear/items.ts';
import { gearOffers } from '#systems/gear/offers.ts';
import type { Swap } from '#systems/heritage/heritage-swap.ts';
import { classChangeOffers, offersAt } from '#core/engine/offers.ts';
import type { PickList } from '#core/engine/picks/lists.ts';
import type { Fault } from '#core/engine/sheet.ts';
import { swapLocks } from '#systems/heritage/swap-offers.ts';
import { findEntry, type Rules } from '#core/rules/rules.ts';

/** A locked option. `path` is where taking it would write, as its offer has it. */
export type Goal = { path: Path } & (
  | { kind: 'pick' | 'class'; pick: Pick }
  | { kind: 'swap'; swap: Swap }
  | { kind: 'gear'; gear: Gear }
  /** Having a technology, and having it active. */
  | { kind: 'technology' | 'running'; pick: Technology }
);

/** The locks that its picker would show. */
export function locksOn(rules: Rules, character: Character, goal: Goal): Fault[] {
  const { path } = goal;
  switch (goal.kind) {
    case 'pick': {
      const offer = offersAt(rules, character, derive(rules, character), path.at(-2) as PickList, path);
      return offer(rules.entries.get(goal.pick.id)!, goal.pick).locks;
    }
    case 'class':
      return classChangeOffers(rules, character, derive(rules, character), Number(path[1])).offer(goal.pick.id).locks;
    case 'swap':
      return swapLocks(rules, character, Number(path[1]), goal.swap);
    case 'gear':
      return gearOffers(rules, character).buy(findItemEntry(rules, goal.gear.id)!, goal.gear).locks;
    case 'technology':
    case 'running': {
      const offer = gearOffers(rules, character).fit(findEntry(rules, goal.pick.id, 'technology')!, path, goal.pick);
      return goal.kind === 'running' ? offer.activeLocks : offer.locks;
    }
  }
}

/** Whether there is anything to look for. No purchase or level lifts "can be taken only once". */
export function mayOpen(locks: Fault[]): boolean {
  return locks.length > 0 && locks.every(({ lacks }) => lacks);
}
