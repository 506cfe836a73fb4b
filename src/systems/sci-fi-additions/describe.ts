import type { Tally } from '#core/engine/tally.ts';
import { summed } from '#core/engine/values/sums.ts';
import { counted } from '#core/rules/format.ts';
import { hazardCard } from './exposure/card.ts';
import { type Choices, dataOf } from './schema.ts';
import { choicesOf } from './stored.ts';
import type { Item, Section } from '#core/blocks.ts';
import type { Sheet } from '#core/engine/sheet.ts';
import { moduleSections } from '#systems/bridge/figures.ts';
import { intrusionCard } from './computers/card.ts';
import { healthCard, kitCards } from './kit/cards.ts';
import { specialisedName } from './kit/profile.ts';
import { resistanceText, spaceWorthyGuns } from './kit/engine.ts';

/** The uid of each thing that is carried or fitted, by its entry's id. */
function ownedIn({ items, fittings }: Tally): Map<string, string> {
  return new Map([
    ...items.filter(({ carried }) => carried).map(({ entry, gear }) => [entry.id, gear.uid!] as const),
    ...fittings.map(({ entry, pick }) => [entry.id, pick.uid!] as const),
  ]);
}

/** Each has the id of its line in the gear, where its summary is already. */
function ownCards(tally: Tally): Item[] {
  const owned = ownedIn(tally);
  const cards = kitCards(tally.rules).filter(({ id, figures }) => owned.has(id) && figures);
  return cards.map((card) => ({ ...card, id: owned.get(card.id)!, summary: undefined }));
}

/** For the wizard's list of steps. */
export function stepStatus(tally: Tally, { specialised = [] }: Choices): string {
  const count = ownCards(tally).length + specialised.length;
  return count > 0 ? counted(count, 'piece of kit', 'pieces of kit') : 'Optional';
}

export function describe(sheet: Sheet, tally: Tally): Section[] {
  const { rules, character } = tally;
  if (!sheet.spacer) return [];
  const choices = choicesOf(character);
  const hazards = hazardCard(rules, sheet.spacer, spaceWorthyGuns(tally, choices));
  const hasJack = ownedIn(tally).has(dataOf(rules).computers.bridge.jack);
  const blocks = [
    { id: 'survival', title: 'Surviving space', items: [healthCard(rules, sheet), hazards] },
    { id: 'kit', title: 'Kit', items: ownCards(tally) },
    { id: 'computers', title: 'Computer systems', items: hasJack ? [intrusionCard(tally)] : [] },
  ];
  const made = (choices.specialised ?? []).map((one) => ({
    id: one.uid ?? one.id,
    name: specialisedName(rules, one) + (one.stored ? ' (stored)' : ''),
    summary: 'Specialised equipment for an extreme environment.',
    effects: [resistanceText(rules, one)],
    price: summed('price', 'Price', [{ label: 'As your GM sets it', amount: Math.max(0, one.paid ?? 0) }]),
  }));
  return moduleSections(rules, 'sci-fi-additions', blocks, made);
}
