import type { Character, Path } from '#core/character/schema.ts';
import type { Technology } from '#systems/technology/schema.ts';
import type { Gear } from './schema.ts';
import { formatNumber } from '#core/rules/format.ts';
import type { Rules } from '#core/rules/rules.ts';
import type { EntryOf } from '#core/rules/schema/entries.ts';
import { balanceOf, inUnits } from '#core/engine/budgets.ts';
import { cannotAfford } from '#core/engine/offers.ts';
import { error, shortOf } from '#core/engine/problems.ts';
import { isError } from '#core/engine/severity.ts';
import type { BudgetId, Fault } from '#core/engine/sheet.ts';
import type { TechnologyLine } from '#systems/technology/lines.ts';
import type { GearLine } from './lines.ts';
import type { Tally } from '#core/engine/tally.ts';
import { totalOf } from '#core/engine/values/values.ts';
import { walk } from '#core/engine/walk.ts';
import { gearLineOf, technologyLineOf } from './gear-lines.ts';
import { type Item, itemFaults, newItem } from './items.ts';
import { atPresentCost, atPresentPrice, priceWhenBought } from './list-prices.ts';
import { gearPrice } from './prices.ts';
import { type Fitting, fittingFaults, hostAt, newFitting } from '#systems/technology/fittings.ts';

// Offers are priced by the code that would charge for them, and carry what to write, so the two always agree.

export interface GearOffer {
  /** Taking the offer writes `gear` at `path`. */
  path: Path;
  gear: Gear;
  /** In this character's hands, without any technology. */
  line: GearLine;
  /** What taking it adds to the credits spent. */
  cost: number;
  missingStrength: number;
  /** Trained in it, and strong or practised enough for it. */
  usable: boolean;
  locks: Fault[];
}

export interface TechnologyOffer {
  /** Taking the offer writes `pick` at `line.path`. It is dormant if it cannot run. */
  pick: Technology;
  line: TechnologyLine;
  /** What taking it adds to the credits spent. */
  cost: number;
  /** Why it cannot be had at all. */
  locks: Fault[];
  /** Why it cannot be active. */
  activeLocks: Fault[];
  /** The ammunition that must be unloaded for it to be active. */
  unloads: { name: string; path: Path }[];
}

export interface GearOffers {
  /** One more of an item. */
  buy: (entry: Item['entry'], choices?: Pick<Gear, 'quality' | 'maker' | 'paid'>) => GearOffer;
  /** An owned line, made different. */
  change: (index: number, changes: Partial<Gear>) => GearOffer;
  /** Technology at a place in a list: the index after its last pick to add one, or a pick's own path to replace it. */
  fit: (entry: EntryOf<'technology'>, path: Path, pick?: Technology) => TechnologyOffer;
}

function creditLocks(tally: Tally, price: number, refund: number): Fault[] {
  return cannotAfford(tally.rules, 'credits', price, balanceOf(tally, 'credits').left, refund);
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
    cost: line.price.total - refund,
    usable: line.weapon?.trained !== false && missingStrength === 0 && !line.suit?.shortfall,
    locks: [...itemFaults(tally, item), ...creditLocks(tally, line.price.total, refund)],
  };
}

/** The line of identical explosives or equipment that one more would join. */
function stackFor(tally: Tally, entry: Item['entry'], wanted: Gear): Item | undefined {
  if (entry.kind !== 'equipment' && !(entry.kind === 'weapon' && entry.category === 'explosive')) return undefined;
  return tally.items.find(({ gear, carried }) => {
    const isPlain = !gear.name && gear.key === undefined && !gear.technology?.length && (gear.quantity ?? 1) > 0;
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

function cannotRun(tally: Tally, budget: BudgetId, needed: number, freed: number): Fault[] {
  const left = balanceOf(tally, budget).left + freed;
  if (needed <= freed || needed <= left) return [];
  const message = `It needs ${inUnits(tally.rules, budget, needed)} to run; you have ${left > 0 ? formatNumber(left) : 'none'} free.`;
  return [error('overspent', budget, message, { lacks: shortOf(budget, needed - left) })];
}

function activeLocksOf(tally: Tally, { item, techPoints, power }: Fitting, makingWay: Fitting[]): Fault[] {
  if (item && !item.carried) {
    const message = `It cannot run while the ${item.entry.name} is not carried.`;
    return [error('not-allowed', item.entry.id, message, { lacks: [{ kind: 'carried' }] })];
  }
  const running = makingWay.filter(({ state }) => state !== 'dormant');
  const freed = (figure: 'techPoints' | 'power'): number => running.reduce((total, one) => total + one[figure], 0);
  return [
    ...cannotRun(tally, 'tech-points', techPoints, freed('techPoints')),
    ...cannotRun(tally, 'power-units', power, freed('power')),
  ];
}

function fit(tally: Tally, entry: EntryOf<'technology'>, path: Path, chosen: Technology): TechnologyOffer {
  const item = hostAt(tally, path);
  const replaced = tally.fittings.find((one) => one.path.join() === path.join());
  const wanted = replaced?.entry === entry ? chosen : { ...atPresentCost(entry), ...chosen };
  const others = tally.fittings.filter((one) => one !== replaced);
  const isLoaded = (one: Fitting): boolean =>
    one.item === item && one.entry.slot === 'ammunition' && one.pick.active !== false;
  const loaded = entry.slot === 'ammunition' ? others.filter(isLoaded) : [];

  const asWanted = newFitting(tally, entry, wanted, path, item);
  const activeLocks = activeLocksOf(tally, asWanted, replaced ? [replaced, ...loaded] : loaded);
  // A purchase changes nothing else, so a second kind of ammunition comes as a spare.
  const isSpare = !replaced && loaded.length > 0;
  const pick =
    isSpare || (asWanted.state !== 'dormant' && activeLocks.length > 0) ? { ...wanted, active: false } : wanted;
  const fitting = newFitting(tally, entry, pick, path, item);
  const refund = replaced?.price.total ?? 0;
  const faults = fittingFaults(tally, fitting, others).filter(isError);
  return {
    pick,
    activeLocks,
    line: technologyLineOf(tally, fitting),
    cost: fitting.price.total - refund,
    locks: [...faults, ...creditLocks(tally, fitting.price.total, refund)],
    unloads: loaded.map((one) => ({ name: one.entry.name, path: one.path })),
  };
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
    fit: (entry, path, pick = { id: entry.id }) => fit(tally, entry, path, pick),
  };
}
