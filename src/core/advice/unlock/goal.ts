import type { Character, Path, Pick } from '#core/character/schema.ts';
import { derive } from '#core/engine/derive.ts';
import { classChangeOffers, offersAt } from '#core/engine/offers.ts';
import type { Fault } from '#core/engine/sheet.ts';
import type { Rules } from '#core/rules/rules.ts';
import { systemAt } from '#core/engine/places.ts';

/** What can be locked, by kind. A system adds its own. */
export interface Goals {
  pick: { pick: Pick };
  class: { pick: Pick };
}

/** A locked option. `path` is where taking it would write, as its offer has it. */
export type Goal = { [Kind in keyof Goals]: { kind: Kind; path: Path } & Goals[Kind] }[keyof Goals];

/** The locks that its picker would show. */
export function locksOn(rules: Rules, character: Character, goal: Goal): Fault[] {
  const { path } = goal;
  switch (goal.kind) {
    case 'pick': {
      const offer = offersAt(rules, character, derive(rules, character), path.at(-2) as string, path);
      return offer(rules.entries.get(goal.pick.id)!, goal.pick).locks;
    }
    case 'class':
      return classChangeOffers(rules, character, derive(rules, character), Number(path[1])).offer(goal.pick.id).locks;
    default:
      return systemAt(rules, path)?.locks?.(rules, character, goal) ?? [];
  }
}

/** Whether there is anything to look for. No purchase or level lifts "can be taken only once". */
export function mayOpen(locks: Fault[]): boolean {
  return locks.length > 0 && locks.every(({ lacks }) => lacks);
}
