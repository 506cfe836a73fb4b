import type { Path } from '#core/character/schema.ts';
import { formatCredits, formatNumber, signed } from '#core/rules/format.ts';
import { findEntry } from '#core/rules/rules.ts';
import type { BookPage } from '#core/rules/schema/common.ts';
import type { Fault, Line, Value } from '#core/engine/sheet.ts';
import type { Tally } from '#core/engine/tally.ts';
import type { Item } from './items.ts';
import { isSuit, listedRequirement } from './armour.ts';
import { sum } from '#core/engine/values/stages.ts';
import { summed } from '#core/engine/values/sums.ts';
import { cannotAfford } from '#core/engine/offers.ts';
import { balanceOf } from '#core/engine/budgets.ts';
import { packPrice, priceWhenBought, suitPrice } from './list-prices.ts';

/** A price from its lines, unless something else was `paid`. */
export function priced(name: string, lines: Line[], paid: number | undefined): Value {
  const actual =
    paid === undefined
      ? []
      : [{ label: 'Paid instead', detail: formatNumber(paid), amount: paid - sum(lines), ruling: 'R40' }];
  return summed('price', `Price of ${name}`, [...lines, ...actual]);
}

/** Why a price cannot be paid, where it takes the place of one that gives a `refund`. */
export function creditLocks(tally: Tally, price: number, refund: number): Fault[] {
  return cannotAfford(tally.rules, 'credits', price, balanceOf(tally, 'credits').left, refund);
}

function listPrice(tally: Tally, item: Item): Line[] {
  const { price, page } = item.entry;
  const listed = { label: 'List price', amount: price ?? 0, page };
  if (!isSuit(item)) return [listed];
  const requirement = sum(listedRequirement(tally.rules, item));
  const squared = { detail: `requirement ${requirement}, squared`, page: 56, ruling: 'R38' };
  if (price === undefined) return [{ ...listed, ...squared, amount: suitPrice(requirement) }];

  // Improvements add as much to a suit with a price of its own as to any other.
  const plain = item.entry.requirement;
  const detail = `${squared.detail}, less ${plain} squared`;
  const amount = suitPrice(requirement) - suitPrice(plain);
  return amount === 0 ? [listed] : [listed, { ...squared, label: 'Improvements', detail, amount }];
}

/** What a pack's item was listed at when it was bought, and is now, if those differ. */
function repricing({ character }: Tally, { entry, gear }: Item): { was: number; is: number } | undefined {
  const is = packPrice(entry);
  const was = is === undefined ? undefined : priceWhenBought(character, gear);
  return was === undefined || was === is ? undefined : { was: Math.max(0, was), is: is! };
}

/** R44: what only the GM can vouch for in the price of an item. */
export function trustPrice(tally: Tally, item: Item, label: string, path: Path): void {
  const { paid } = item.gear;
  const listed = repricing(tally, item);
  const text =
    paid === undefined
      ? listed && `bought when it was listed at ${formatCredits(listed.was)}, not ${formatCredits(listed.is)}`
      : `paid ${formatCredits(paid)}`;
  if (text) tally.trusted.push({ text: `${label}: ${text}`, path });
}

/** R40: list price x quality x maker x quantity, rounded up for the line. */
export function gearPrice(tally: Tally, item: Item): Value {
  const { quality = 0, quantity = 1, paid } = item.gear;
  const maker = findEntry(tally.rules, item.gear.maker, 'maker');
  const factors: [label: string, factor: number | undefined, page?: BookPage][] = [
    [`Quality ${signed(quality)}`, tally.rules.tables.quality.find((row) => row.quality === quality)?.priceFactor, 40],
    [maker?.name ?? '', maker?.priceFactor, maker?.page],
    [`${item.size?.name} weapon`, item.size?.factor, 35],
    ['Quantity', quantity],
  ];
  const lines = listPrice(tally, item);
  const listed = repricing(tally, item);
  if (listed) {
    const detail = formatNumber(listed.was);
    lines.push({ label: 'List price when bought', detail, amount: listed.was - listed.is, ruling: 'R40' });
  }
  let exact = sum(lines);
  for (const [label, factor = 1, page] of factors) {
    if (factor === 1) continue;
    exact *= factor;
    lines.push({ label, detail: `× ${factor}`, amount: Math.ceil(exact) - sum(lines), page });
  }
  return priced(item.entry.name, lines, paid);
}
