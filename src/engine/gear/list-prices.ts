import { produce } from 'immer';
import type { Character, Gear } from '../../character/schema.ts';
import { OWN_PACK } from '../../rules/schema/homebrew.ts';

// R40: a pack's author may change a price, and what was bought stays bought at the old one. That is the price in the
// file's copy of the item; once a newer copy takes its place, the line records it as its `listPrice`.

type Priced = Pick<Gear, 'id' | 'listPrice'>;

/** R38. */
export function suitPrice(requirement: number): number {
  return requirement ** 2;
}

/** None for the book's items, whose prices stay, or for the character's own, whose price is theirs to correct. */
export function packPrice(entry: { id: string; price?: unknown; requirement?: unknown }): number | undefined {
  if (!entry.id.includes('.') || entry.id.startsWith(`${OWN_PACK}.`)) return undefined;
  const price = entry.price ?? (typeof entry.requirement === 'number' ? suitPrice(entry.requirement) : undefined);
  return Number.isSafeInteger(price) ? Math.max(0, Number(price)) : undefined;
}

/** For what is bought now, since the file's copy of it may be out of date until the purchase is saved. */
export function atPresentPrice(entry: Parameters<typeof packPrice>[0]): Pick<Gear, 'listPrice'> {
  const listPrice = packPrice(entry);
  return listPrice === undefined ? {} : { listPrice };
}

function priceInFile({ homebrew = [] }: Character, id: string): number | undefined {
  const copy = homebrew.flatMap(({ entries }) => entries).findLast((entry) => entry.id === id);
  return copy && packPrice(copy);
}

export function priceWhenBought(character: Character, { id, listPrice }: Priced): number | undefined {
  return listPrice ?? priceInFile(character, id);
}

function itemsOf({ gear = [], robots = [], ships = [] }: Character): Priced[] {
  const mounted = ships.flatMap(({ modules = [] }) => modules.flatMap(({ weapon }) => weapon ?? []));
  return [...gear, ...robots.flatMap((robot) => robot.gear ?? []), ...mounted];
}

/** `renewed` is `character` with other copies of its homebrew. It is returned as it is unless a price has changed. */
export function withPricesKept(character: Character, renewed: Character): Character {
  if (!character.homebrew && !renewed.homebrew) return renewed;
  return produce(renewed, (draft) => {
    for (const item of itemsOf(draft)) {
      const price = priceWhenBought(character, item);
      if (price === priceInFile(renewed, item.id)) delete item.listPrice;
      else if (price !== undefined) item.listPrice = price;
    }
  });
}
