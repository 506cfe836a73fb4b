import { findItemEntry } from '#systems/gear/items.ts';
import type { Fault, Value } from '#core/engine/sheet.ts';
import { useOffers } from './use-offers.ts';
import { runningCost } from '#systems/technology/lines.ts';
import { findEntry } from '#core/rules/rules.ts';
import { useCharacter } from '#documents/screens/open-character.ts';
import { useRules } from '#documents/screens/use-rules.ts';
import type { Deal } from '#systems/gear/offers.ts';

/** An offer of gear or of technology, as a card needs it. */
interface CardDeal extends Deal {
  price: Value;
  running?: string;
  isDormant?: boolean;
  activeLocks: Fault[];
  warning?: string;
}

export function useDeal(id: string): CardDeal {
  const rules = useRules();
  const offers = useOffers();
  const { technology = [] } = useCharacter();
  const entry = findEntry(rules, id, 'technology');
  if (entry) {
    const { line, ...deal } = offers.fit(entry, ['technology', technology.length]);
    const isDormant = deal.locks.length === 0 && line.state === 'dormant';
    return { ...deal, isDormant, price: line.price, running: runningCost(line) };
  }
  const { line, ...deal } = offers.buy(findItemEntry(rules, id)!);
  const warning = line.suit?.shortfall ? `You are ${line.suit.shortfall} Wear Armour short for it.` : undefined;
  return { ...deal, warning, price: line.price, activeLocks: [] };
}
