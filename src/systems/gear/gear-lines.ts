import { findEntry } from '#core/rules/rules.ts';
import { describeHolding } from '#core/engine/describe/effects.ts';
import { choiceName, pickDetail } from '#core/engine/describe/options.ts';
import { fittedTo, groupedBy } from '#core/engine/grouped.ts';
import { newHolding } from '#core/engine/holdings.ts';
import type { TechnologyLine } from '#systems/technology/lines.ts';
import type { GearLine } from './lines.ts';
import type { Holding, Tally } from '#core/engine/tally.ts';
import type { Fitting } from '#systems/technology/fittings.ts';
import { isSuit } from './armour.ts';
import { type Item, itemHolding, itemName, makerEffects } from './items.ts';
import { gearPrice } from './prices.ts';
import { suitOf } from './suits.ts';
import { weaponOf } from './weapons.ts';

export function technologyLineOf(tally: Tally, fitting: Fitting): TechnologyLine {
  const { entry, pick, path, item, grade, options, state, techPoints, power, price } = fitting;
  return {
    uid: pick.uid ?? '',
    path,
    state,
    techPoints,
    power,
    price,
    id: entry.id,
    name: entry.name,
    detail: pickDetail(tally.rules, entry, grade, options),
    summary: entry.summary,
    effects: describeHolding(tally, newHolding(tally, entry, path, { grade, options, item })),
    host: item && itemName(tally.rules, item),
    source: pick.source ?? 'new',
    page: entry.page,
  };
}

const byBuiltIn = groupedBy(({ options }: Holding) => [options.item]);

/** The name of the implant that an item is built into. */
function implantOf(tally: Tally, { gear }: Item): string | undefined {
  const fitted = gear.key === undefined ? undefined : byBuiltIn(tally.holdings, gear.key)[0];
  const host = fitted?.entry.options?.host;
  return host && fitted.options.host !== undefined
    ? choiceName(tally.rules, host, String(fitted.options.host))
    : undefined;
}

export function gearLineOf(tally: Tally, item: Item): GearLine {
  const { rules } = tally;
  const { entry, gear } = item;
  const own = itemHolding(tally, item);
  const maker = findEntry(rules, gear.maker, 'maker');
  const fromMaker = maker ? describeHolding(tally, { ...own, entry: maker }, makerEffects(maker, entry) ?? []) : [];
  return {
    uid: gear.uid ?? '',
    id: entry.id,
    index: item.index ?? -1,
    kind: entry.kind,
    name: itemName(rules, item),
    summary: entry.summary,
    effects: [...describeHolding(tally, own), ...fromMaker.map((text) => `${maker?.name}: ${text}`)],
    quantity: gear.quantity ?? 1,
    parted: gear.parted ?? 0,
    status: gear.status ?? 'carried',
    worn: item.worn,
    mountedOn: item.attachedTo ? itemName(rules, item.attachedTo) : implantOf(tally, item),
    price: gearPrice(tally, item),
    weapon: entry.kind === 'weapon' ? weaponOf(tally, item, entry) : undefined,
    suit: isSuit(item) ? suitOf(tally, item) : undefined,
    technology: fittedTo(tally.fittings, item).map((one) => technologyLineOf(tally, one)),
    page: entry.page,
  };
}
