import type { Recipe } from '#core/advice/edit.ts';
import type { Goal } from '#core/advice/unlock/goal.ts';
import { writeAt } from '#core/character/edits.ts';
import { findItemEntry } from '#systems/gear/items.ts';
import type { Fault, Value } from '#core/engine/sheet.ts';
import { useOffers } from './use-offers.ts';
import { runningCost } from '#systems/technology/lines.ts';
import { findEntry } from '#core/rules/rules.ts';
import { useCharacter } from '#documents/screens/open-character.ts';
import { useRules } from '#documents/screens/use-rules.ts';

/** An offer of gear or of technology, as a card needs it. */
interface Deal {
  price: Value;
  running?: string;
  isDormant?: boolean;
  recipe: Recipe;
  goal: Goal;
  locks: Fault[];
  activeLocks: Fault[];
  warning?: string;
}

export function useDeal(id: string): Deal {
  const rules = useRules();
  const offers = useOffers();
  const { technology = [] } = useCharacter();
  const entry = findEntry(rules, id, 'technology');
  if (entry) {
    const { pick, line, locks, activeLocks } = offers.fit(entry, ['technology', technology.length]);
    return {
      locks,
      activeLocks,
      price: line.price,
      running: runningCost(line),
      isDormant: locks.length === 0 && line.state === 'dormant',
      recipe: (draft) => writeAt(draft, line.path, pick),
      goal: { kind: 'technology', path: line.path, pick },
    };
  }
  const { path, gear, line, locks } = offers.buy(findItemEntry(rules, id)!);
  return {
    locks,
    activeLocks: [],
    price: line.price,
    recipe: (draft) => writeAt(draft, path, gear),
    goal: { kind: 'gear', path: ['gear'], gear: { id } },
    warning: line.suit?.shortfall ? `You are ${line.suit.shortfall} Wear Armour short for it.` : undefined,
  };
}
