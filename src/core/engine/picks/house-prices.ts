import type { Options } from '#core/character/schema.ts';
import type { Entry } from '#core/rules/schema/entries.ts';
import { campaignName } from '#core/engine/house-rules.ts';
import type { Line } from '#core/engine/sheet.ts';
import type { Tally } from '#core/engine/tally.ts';

function housePrice(tally: Tally, entry: Entry, options: Options): number | undefined {
  const { rules } = tally;
  const house = rules.campaign?.rules;
  if (!house) return undefined;
  return rules.systems
    .map((system) => system.housePrice?.(tally, house, entry, options))
    .find((price) => price !== undefined);
}

/** What turns the book's price into the campaign's. */
export function housePriceLines(tally: Tally, entry: Entry, options: Options, listed: number): Line[] {
  const price = housePrice(tally, entry, options) ?? listed;
  if (price === listed) return [];
  return [{ label: campaignName(tally.rules), detail: `makes it ${price}`, amount: price - listed, ruling: 'R61' }];
}
