import type { Character, Path } from '#core/character/schema.ts';
import type { Technology } from '#systems/technology/schema.ts';
import type { Gear } from './schema.ts';
import type { Rules } from '#core/rules/rules.ts';
import type { EntryOf } from '#core/rules/schema/entries.ts';
import type { Fault } from '#core/engine/sheet.ts';
import type { GearLine } from './lines.ts';
import type { Tally } from '#core/engine/tally.ts';
import { totalOf } from '#core/engine/values/values.ts';
import { walk } from '#core/engine/walk.ts';
import { technologyOffer, type TechnologyOffer } from '#systems/technology/offers.ts';
import { writeAt } from '#core/character/edits.ts';
import type { Recipe } from '#core/advice/edit.ts';
import type { Goal } from '#core/advice/unlock/goal.ts';
import { gearLineOf } from './gear-lines.ts';
import { isStacked, type Item, itemFaults, newItem } from './items.ts';
import { atPresentPrice, priceWhenBought } from './list-prices.ts';
import { creditLocks, gearPrice } from './prices.ts';

// Offers are priced by the code that would charge for them, and carry what to write, so the two always agree.

/** What an offer of gear and one of technology share. */
export interface Deal {
  /** Takes it. */
  recipe: Recipe;
  goal: Goal;
  /** What taking it adds to the credits spent. */
  cost: number;
  /** Why it cannot be had. */
  locks: Fault[];
}

export interface GearOffer extends Deal {
  /** Taking the offer writes `gear` at `path`. */
  path: Path;
  gear: Gear;
  /** In this character's hands, without any technology. */
  line: GearLine;
  missingStrength: number;
  /** Trained in it, and strong or practised enough for it. */
  usable: boolean;
}

export interface GearOffers {
  /** One more of an item. */
  buy: (entry: Item['entry'], choices?: Pick<Gear, 'quality' | 'maker' | 'paid'>) => GearOffer;
  /** An owned line, made different. */
  change: (index: number, changes: Partial<Gear>) => GearOffer;
  fit: (entry: EntryOf<'technology'>, path: Path, pick?: Technology) => TechnologyOffer;
}

function offerOf(tally: Tally, entry: Item['entry'], gear: Gear, replaced?: Item): GearOffer {
  const index = replaced?.index ?? tally.character.gear?.length ?? 0;
  const item = newItem(tally, entry, gear, index);
  const line = gearLineOf(tally, item);
  const refund = replaced ? gearPrice(tally, replaced).total : 0;
  const missingStrength = Math.max(0, (line.weapon?.requiredStrength?.total ?? 0) - totalOf(tally, 'strength'));
  return {
    gear,
    line,
    missingStrength,
    path: ['gear', index],
    recipe: (draft) => writeAt(draft, ['gear', index], gear),
    goal: { kind: 'gear', path: ['gear'], gear: { id: gear.id, quality: gear.quality, maker: gear.maker } },
    cost: line.price.total - refund,
    usable: (line.weapon?.trained !== false || !!line.weapon.defence) && missingStrength === 0 && !line.suit?.shortfall,
    locks: [...itemFaults(tally, item), ...creditLocks(tally, line.price.total, refund)],
  };
}

/** The line of identical explosives or equipment that one more would join. */
function stackFor(tally: Tally, entry: Item['entry'], wanted: Gear): Item | undefined {
  if (!isStacked(entry)) return undefined;
  return tally.items.find(({ gear, carried }) => {
    const isPlain =
      !gear.name && !gear.award && gear.key === undefined && !gear.technology?.length && (gear.quantity ?? 1) > 0;
    const isAlike =
      (gear.quality ?? 0) === (wanted.quality ?? 0) &&
      gear.maker === wanted.maker &&
      (priceWhenBought(tally.character, gear) ?? wanted.listPrice) === wanted.listPrice;
    return gear.id === entry.id && carried && isPlain && isAlike && gear.paid === wanted.paid && !gear.paid;
  });
}

function buy(tally: Tally, entry: Item['entry'], { quality, maker, paid }: Partial<Gear> = {}): GearOffer {
  const gear: Gear = {
    id: entry.id,
    level: tally.level,
    ...atPresentPrice(entry),
    ...(quality ? { quality } : {}),
    ...(maker ? { maker } : {}),
    ...(paid === undefined ? {} : { paid }),
    ...(entry.kind === 'armour' && !tally.suit ? { worn: true } : {}),
  };
  const single = offerOf(tally, entry, gear);
  const stack = stackFor(tally, entry, gear);
  if (!stack) return single;

  const more = offerOf(tally, entry, { ...stack.gear, quantity: (stack.gear.quantity ?? 1) + 1 }, stack);
  // A line is rounded up once (R40), so one more can cost a credit less than the first.
  const { price } = single.line;
  const rounding = { label: 'Rounded with those you have', amount: more.cost - price.total, ruling: 'R40' };
  const lines = rounding.amount === 0 ? price.lines : [...price.lines, rounding];
  return { ...more, line: { ...single.line, price: { ...price, lines, total: more.cost } } };
}

/** Everything that could be bought, changed or fitted, from one walk. */
export function gearOffers(rules: Rules, character: Character): GearOffers {
  return gearOffersIn(walk(rules, character));
}

/** The same, from a whole walk that has been made already. */
export function gearOffersIn(tally: Tally): GearOffers {
  return {
    buy: (entry, choices) => buy(tally, entry, choices),
    change(index, changes) {
      const item = tally.items.find((one) => one.index === index)!;
      return offerOf(tally, item.entry, { ...item.gear, ...changes }, item);
    },
    fit: (entry, path, pick = { id: entry.id }) => technologyOffer(tally, entry, path, pick),
  };
}
