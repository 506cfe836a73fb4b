import type { Path } from '#core/character/schema.ts';
import { withId } from '#core/rules/lookups.ts';
import type { Gear } from './schema.ts';
import { oneLine, oneOf, signed } from '#core/rules/format.ts';
import { findEntry, type Rules } from '#core/rules/rules.ts';
import type { Effect } from '#core/rules/schema/effects.ts';
import type { EntryOf } from '#core/rules/schema/entries.ts';
import { contribute } from '#core/engine/effects.ts';
import { groupedBy } from '#core/engine/grouped.ts';
import { newHolding } from '#core/engine/holdings.ts';
import { availabilityFaults, banFaults } from '#core/engine/house-rules.ts';
import { error, report, unknown } from '#core/engine/problems.ts';
import type { Fault } from '#core/engine/sheet.ts';
import { alter, charge, type Holding, type Host, type Tally } from '#core/engine/tally.ts';
import { isSuit, QUALITY_STEP, type SuitItem } from './armour.ts';
import { isShield, type ShieldItem } from './hands.ts';
import { gearPrice, trustPrice } from './prices.ts';

declare module '#core/engine/tally.ts' {
  interface Tally {
    items: Item[];
    /** A creature knows whatever weapon it is given (R140). */
    isTrainedInAll?: boolean;
    /** The one that is worn. */
    readonly suit?: SuitItem;
    /** The shield that is on the arm. */
    readonly carriedShield?: ShieldItem;
  }
}

/** A weapon built for a ship's mount or a robot's frame. `factor` multiplies its damage and price (R66). */
export interface WeaponSize {
  name: string;
  factor: number;
}

/** One line of gear, or a natural weapon. */
export interface Item extends Host {
  entry: EntryOf<'weapon' | 'armour' | 'equipment'>;
  gear: Gear;
  index?: number;
  carried: boolean;
  worn: boolean;
  attachedTo?: Item;
  size?: WeaponSize;
}

export function findItemEntry(rules: Rules, id: string): Item['entry'] | undefined {
  return findEntry(rules, id, 'weapon', 'armour', 'equipment');
}

export function isForSale(entry: Item['entry']): boolean {
  return entry.kind !== 'weapon' || entry.price !== undefined;
}

/** What a maker does for this kind of item; nothing if it does not make them. */
export function makerEffects(maker: EntryOf<'maker'>, entry: Item['entry']): Effect[] | undefined {
  if (entry.kind === 'weapon') return maker.effects ?? [];
  return entry.kind === 'armour' ? maker.armourEffects : undefined;
}

/** Several of it share a line. */
export function isStacked(entry: Item['entry']): boolean {
  return entry.kind === 'equipment' || (entry.kind === 'weapon' && entry.category === 'explosive');
}

export function isFirearm(entry: Item['entry'] | undefined): boolean {
  return entry?.kind === 'weapon' && entry.category === 'firearm';
}

/** "KomaCorp Heavy Pistol +5", or the player's own name for it. */
export function itemName(rules: Rules, { entry, gear }: Item): string {
  const maker = findEntry(rules, gear.maker, 'maker')?.name;
  const name = [maker, entry.name, gear.quality ? signed(gear.quality) : ''].filter(Boolean).join(' ');
  return gear.name ? `${oneLine(gear.name)} (${name})` : name;
}

export function itemHolding(tally: Tally, item: Item): Holding {
  return newHolding(tally, item.entry, ['gear', item.index ?? 0], { host: item, copies: item.gear.quantity ?? 1 });
}

/** An item with its own and its maker's figures. It changes nothing else, so the shop can try one on. */
export function newItem(tally: Tally, entry: Item['entry'], gear: Gear, index?: number): Item {
  const carried = (gear.status ?? 'carried') === 'carried';
  const qualitySteps = Math.trunc((gear.quality ?? 0) / QUALITY_STEP);
  const item: Item = { entry, gear, index, carried, qualitySteps, uid: gear.uid, worn: false, pool: new Map() };
  if (entry.kind === 'weapon' && index !== undefined) item.size = tally.weaponSize;
  const own = itemHolding(tally, item);
  const maker = findEntry(tally.rules, gear.maker, 'maker');
  const onHost = (effects: Effect[] = []): Effect[] => effects.filter((effect) => effect.on === 'host');
  contribute(tally, own, onHost(entry.effects));
  if (maker) contribute(tally, { ...own, entry: maker, copies: 1 }, onHost(makerEffects(maker, entry)));
  return item;
}

function makerFaults(rules: Rules, { entry, gear }: Item): Fault[] {
  if (gear.maker === undefined) return [];
  const maker = findEntry(rules, gear.maker, 'maker');
  if (!maker) return [unknown(gear.maker, 'a maker')];
  if (makerEffects(maker, entry)) return banFaults(rules, maker);
  return [error('not-allowed', maker.id, `${maker.name} does not make the ${entry.name}.`, { page: maker.page })];
}

function houseFaults(tally: Tally, item: Item): Fault[] {
  const { rules } = tally;
  if (!rules.campaign) return [];
  const each = Math.ceil(gearPrice(tally, item).total / Math.max(1, item.gear.quantity ?? 1));
  return [...banFaults(rules, item.entry), ...availabilityFaults(rules, item.entry, each)];
}

export function isImprovement(rules: Rules, type: string, count: number): boolean {
  return count > 0 && !!withId(rules.tables.damageTypes, type);
}

export function itemFaults(tally: Tally, item: Item): Fault[] {
  const { rules } = tally;
  const { entry, gear } = item;
  const { quality = 0, quantity = 1, paid = 0 } = gear;
  const qualities = rules.tables.quality.map((row) => row.quality);
  const improvements = Object.entries(gear.improvements ?? {}).filter(([, count]) => count !== 0);
  const messages = [
    !isForSale(entry) && 'cannot be owned as gear',
    !qualities.includes(quality) &&
      `has quality ${signed(quality)}; it comes in ${oneOf(qualities.map((one) => (one === 0 ? '0' : signed(one))))}`,
    quantity < 1 && 'needs a quantity of 1 or more',
    paid < 0 && 'cannot have a price below 0',
    improvements.length > 0 && !isSuit(item) && 'is not armour, so it takes no improvements',
    improvements.some(([type, count]) => !isImprovement(rules, type, count)) &&
      'can only be improved upwards, by damage type',
  ];
  return [
    ...messages.flatMap((text) => (text ? [error('not-allowed', entry.id, `${entry.name} ${text}.`)] : [])),
    ...makerFaults(rules, item),
    ...houseFaults(tally, item),
  ];
}

function wear(tally: Tally, item: Item, path: Path): void {
  if (!isSuit(item) || !item.carried || !item.gear.worn) return;
  if (tally.suit) {
    const message = `Only one suit can be worn, and you already wear the ${tally.suit.entry.name}.`;
    report(tally, path, error('too-many', item.entry.id, message, { page: 56, ruling: 'R38' }));
  } else {
    item.worn = true;
    alter(tally, tally, { suit: item });
  }
}

const byKey = groupedBy(({ gear }: Item) => [gear.key]);

/** An attachment whose firearm is stored or gone is simply loose. */
function attach(tally: Tally, item: Item): void {
  const { entry, gear } = item;
  const host = gear.attachedTo === undefined ? undefined : byKey(tally.items, gear.attachedTo)[0];
  if (!host) return;
  if (entry.kind === 'weapon' && entry.attaches && isFirearm(host.entry) && host !== item) {
    if (host.carried && item.carried) item.attachedTo = host;
  } else {
    const message = `${entry.name} cannot be attached to the ${host.entry.name}.`;
    report(tally, ['gear', item.index ?? 0], error('not-allowed', entry.id, message, { ruling: 'R35' }));
  }
}

export function collectGear(tally: Tally): void {
  const { rules } = tally;
  for (const [index, gear] of (tally.character.gear ?? []).entries()) {
    const path = ['gear', index];
    const entry = findItemEntry(rules, gear.id);
    if (!entry) {
      report(tally, path, unknown(gear.id, 'an item'));
      continue;
    }
    const item = newItem(tally, entry, gear, index);
    const label = itemName(rules, item);
    tally.items.push(item);
    report(tally, path, ...itemFaults(tally, item));
    wear(tally, item, path);
    if (isShield(item) && item.carried && !gear.slung && !tally.carriedShield)
      alter(tally, tally, { carriedShield: item });
    charge(tally, 'credits', { label, amount: gearPrice(tally, item).total, path });
    trustPrice(tally, item, label, path);
  }

  // Only carried gear has any effect (R40), and a suit only while it is worn.
  for (const item of tally.items) {
    attach(tally, item);
    if (!(isSuit(item) ? item.worn : item.carried)) continue;
    const holding = itemHolding(tally, item);
    tally.holdings.push(holding);
    contribute(tally, holding, item.entry.effects?.filter((effect) => effect.on !== 'host') ?? []);
  }
}
