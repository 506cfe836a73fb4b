import type { Edit } from '#core/advice/edit.ts';
import { appendAt, writeAt } from '#core/character/edits.ts';
import { LIMITS } from '#core/character/limits.ts';
import type { Character } from '#core/character/schema.ts';
import { walk } from '#core/engine/walk.ts';
import { formatCredits, formatNumber, oneLine } from '#core/rules/format.ts';
import type { Rules } from '#core/rules/rules.ts';
import { finished, putEntry } from '#gm/homebrew/draft.ts';
import { isStacked, type Item } from '#systems/gear/items.ts';
import { atPresentPrice } from '#systems/gear/list-prices.ts';
import { priceOf } from '#systems/gear/moves.ts';
import { gearOffersIn } from '#systems/gear/offers.ts';
import { changeOwnPack } from '#systems/gear/own-pack.ts';
import { creditLocks } from '#systems/gear/prices.ts';
import type { Gear } from '#systems/gear/schema.ts';

// Loot and spending, as the edits that the Log and Gear steps would make. Each label is also the line in play's log.

export type Deal = Pick<Edit, 'label' | 'recipe'>;

const several = (count: number, name: string): string => `${count > 1 ? `${formatNumber(count)} × ` : ''}${name}`;

function logged(draft: Character, note: string): void {
  appendAt(draft, ['ledger'], { note: note.slice(0, LIMITS.lineLength) });
}

/** Less than 0 is spent. */
export function creditsDeal(credits: number, note: string): Deal {
  return {
    label: `${credits > 0 ? 'Got' : 'Spent'} ${formatCredits(Math.abs(credits))}${note && `: ${oneLine(note)}`}`,
    recipe: (draft) => appendAt(draft, ['ledger'], { credits, note: note || (credits > 0 ? 'Loot' : 'Spending') }),
  };
}

export interface Wanted {
  entry: Item['entry'];
  count: number;
  quality?: number;
  maker?: string;
  isLoot: boolean;
}

/** So many of a catalogue item. `lock` says why they cannot be had. */
export function itemDeal(rules: Rules, character: Character, wanted: Wanted): Deal & { cost: number; lock?: string } {
  const { entry, count, quality, maker, isLoot } = wanted;
  const tally = walk(rules, character);
  const offer = gearOffersIn(tally).buy(entry, { quality, maker, paid: isLoot ? 0 : undefined });
  const { gear = [] } = character;
  // Loot has a line of its own, since a review takes a gift that has grown for an edit.
  const stack = isLoot ? undefined : gear[Number(offer.path[1])];
  const { uid: _uid, parted: _parted, quantity: _quantity, worn: _worn, ...make } = offer.gear;
  const one: Gear = { ...make, level: tally.level, ...atPresentPrice(entry) };
  const quantity = (stack ? (stack.quantity ?? 1) : 0) + count;
  const lines = isStacked(entry)
    ? [{ ...(stack ?? one), ...(quantity > 1 && { quantity }) }]
    : Array.from({ length: count }, (_, index) => ({ ...one, ...(index === 0 && offer.gear.worn && { worn: true }) }));
  const price = (line: Gear): number => priceOf(rules, character, line);
  const cost = lines.reduce((all, line) => all + price(line), stack ? -price(stack) : 0);
  const what = several(count, offer.line.name);
  const label = isLoot ? `Loot: ${what}` : `Bought ${what} for ${formatCredits(cost)}`;
  return {
    cost,
    lock: [...(cost > 0 ? creditLocks(tally, cost, 0) : []), ...offer.locks][0]?.message,
    label,
    recipe(draft) {
      if (stack) writeAt(draft, offer.path, lines[0]);
      else for (const line of lines) appendAt(draft, ['gear'], line);
      logged(draft, label);
    },
  };
}

/** Something that no shop sells, as a one-off item of the character's own. */
export function ownThingDeal(rules: Rules, level: number, name: string, summary: string, count: number): Deal {
  const label = `Loot: ${several(count, oneLine(name))}`;
  return {
    label,
    recipe(draft) {
      changeOwnPack(draft, (pack) => {
        const entry = finished(pack, { kind: 'equipment', name, summary: summary || 'Found in play.', price: 0 });
        putEntry(rules, pack, entry);
        appendAt(draft, ['gear'], { id: entry.id, level, paid: 0, ...(count > 1 && { quantity: count }) });
      });
      logged(draft, label);
    },
  };
}
