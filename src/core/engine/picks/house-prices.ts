import { setsFlag } from '#core/rules/lookups.ts';
import type { Options } from '#core/character/schema.ts';
import { packOf } from '#core/rules/homebrew.ts';
import type { Entry } from '#core/rules/schema/entries.ts';
import { campaignName } from '#core/engine/house-rules.ts';
import type { Line } from '#core/engine/sheet.ts';
import type { Tally } from '#core/engine/tally.ts';
import { earlierPicks } from './limits.ts';
import { permitsSplice } from '#systems/genetics/splices.ts';

/** One that was granted does not use up the free one, and a specialization is never it (R61). */
function isFirstWeaponClass(tally: Tally, entry: Entry, options: Options): boolean {
  return (
    entry.kind === 'module' &&
    Object.values(entry.options ?? {}).some(({ from }) => from === 'weapon-classes') &&
    setsFlag(entry, 'weapon-trained') &&
    earlierPicks(tally, entry, options).length === 0 &&
    !tally.holdings.some((holding) => holding.entry === entry && !holding.from)
  );
}

function housePrice(tally: Tally, entry: Entry, options: Options): number | undefined {
  const { rules } = tally;
  const house = rules.campaign?.rules;
  if (!house) return undefined;
  if (entry.kind === 'splice') return house.spliceCost;
  if (entry.kind === 'advantage' && permitsSplice(entry) && !packOf(rules, entry.id)) return house.splicedCost;
  return house.freeWeaponClass && isFirstWeaponClass(tally, entry, options) ? 0 : undefined;
}

/** What turns the book's price into the campaign's. */
export function housePriceLines(tally: Tally, entry: Entry, options: Options, listed: number): Line[] {
  const price = housePrice(tally, entry, options) ?? listed;
  if (price === listed) return [];
  return [{ label: campaignName(tally.rules), detail: `makes it ${price}`, amount: price - listed, ruling: 'R61' }];
}
