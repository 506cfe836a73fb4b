import type { Block, Figure, Item, Section, Tag } from '#core/blocks.ts';
import type { Value } from '#core/engine/sheet.ts';
import { counted, formatNumber, signed } from '#core/rules/format.ts';
import type { Rules } from '#core/rules/rules.ts';
import { detailed, figureOf, lookedUp } from '#sheet/model/figures.ts';
import { FULL_SHEETS, present } from '#sheet/model/parts.ts';
import { itemFigure } from '#systems/gear/weapon-blocks.ts';
import { inUse, machineSection, priceFigure, worded } from '#systems/machines/blocks.ts';
import { shieldBlock, technologyItem } from '#systems/technology/blocks.ts';
import { journeysBlock } from './journey.ts';
import { formatSublight, type Gun, type ShipModuleLine, type ShipSheet } from './sheet.ts';
import { tacticsBlocks } from './tactics/stations.ts';

export function gunItem(gun: Gun): Item {
  const { key, name, gunner, damageType, penetration, specials, notes } = gun;
  const figures = [
    itemFigure('attack', gun.attack),
    itemFigure('damage', gun.damage, { caption: damageType }),
    itemFigure('penetration', penetration, penetration.total ? {} : { only: FULL_SHEETS }),
    itemFigure('clip', gun.clip, gun.isDisposable ? { label: gun.clip?.name } : {}),
    itemFigure('reload', gun.reload, { only: FULL_SHEETS }),
  ];
  const unmanned: Tag[] = [
    { text: 'no gunner yet', only: ['screen', 'text'] },
    { text: 'add the gunner’s Attack', only: ['pdf'] },
  ];
  const tags = gunner ? [{ text: `fired by ${gunner}` }] : unmanned;
  return { id: key, name, figures, notes, keywords: specials, tags };
}

function moduleItem({ uid, name, effect, gun, technology, slots, power, targeting, price }: ShipModuleLine): Item {
  const fitted = technology.map((one) => detailed(one) + (one.state === 'dormant' ? ' (dormant)' : ''));
  return {
    id: uid,
    name,
    price,
    detail: counted(slots.total, 'slot'),
    effects: present([effect, gun?.name, ...fitted]),
    figures: [
      figureOf(slots, { label: 'Slots' }),
      { id: 'power', label: 'Power', text: power === 0 ? undefined : signed(power) },
      figureOf(targeting, { label: 'To target' }),
    ],
  };
}

function modulesBlock({ modules, slots, power, techPoints }: ShipSheet): Block {
  const note = 'To aim at a module, add its “To target” to the attack';
  const figures = present([
    worded(slots, inUse(slots)),
    worded(power, inUse(power)),
    techPoints.spent > 0 && worded(techPoints, formatNumber(techPoints.spent)),
  ]);
  return { id: 'modules', title: 'Modules', note, figures, items: modules.map(moduleItem) };
}

function technologyBlock({ modules }: ShipSheet): Block {
  // On paper, a gun's shows in the gun's numbers.
  const items = modules.flatMap(({ gun, technology }) =>
    technology.map((line): Item => ({ ...technologyItem(line), only: gun && ['screen', 'text'] })),
  );
  return { id: 'technology', title: 'Technology aboard', look: 'stock', items };
}

function fromTable(id: string, label: string, text: string, from: Value): Figure {
  return lookedUp(id, label, text, from, `Read from the rules’ table, by the ship’s ${from.name}.`);
}

export function shipSection(rules: Rules, ship: ShipSheet): Section {
  const { frame, pilot, sublight, fold, flight, lift, actionArea } = ship;
  const make = [
    { id: 'frame', label: 'Frame', text: frame && ship.title },
    { id: 'size', label: 'Size', text: frame?.size.name },
    { id: 'pilot', label: 'Pilot', text: pilot },
  ];
  const headlines = [
    figureOf(ship.life, { short: 'Life' }),
    figureOf(ship.armour),
    figureOf(ship.resistance, { short: 'Physical res.' }),
    figureOf(ship.defence),
    figureOf(ship.initiative),
    figureOf(ship.ramming, { short: 'Ramming' }),
  ];
  const flying: Figure[] = [
    { ...worded(sublight, formatSublight(sublight.total), 'Sub-light speed'), short: 'Sub-light' },
    { ...worded(fold, formatNumber(fold.total), 'Fold speed'), short: 'Fold' },
    figureOf(ship.manoeuvre),
    figureOf(flight),
    { ...fromTable('flying', 'Flies in a round', ship.flying, flight), only: FULL_SHEETS },
    figureOf(ship.evasion),
  ];
  const hull: Figure[] = [
    figureOf(ship.mass),
    figureOf(lift),
    figureOf(ship.naturalWeapon),
    worded(actionArea, actionArea.total > 0 ? `${formatNumber(actionArea.total)} m` : 'One target', 'Action area'),
    fromTable('cargo', 'Cargo', ship.cargo, lift),
    { ...priceFigure(ship), only: ['screen'] },
  ];
  const crew: Figure[] = [
    { id: 'pilot', label: 'Pilot', text: pilot ?? 'Nobody', only: ['screen'] },
    ...ship.stations.flatMap(({ id, name, hand, isPilots, gun, role }): Figure[] =>
      hand && !isPilots && !gun && role !== 'pilot'
        ? [{ id, label: name, text: hand.name, only: ['screen', 'text'] }]
        : [],
    ),
    { id: 'aboard', label: 'Aboard', text: formatNumber(ship.crew) },
    figureOf(ship.lifeSupport),
    figureOf(ship.quarters),
  ];
  return machineSection(ship, make, [
    { id: 'headlines', title: 'Combat', look: 'tiles', figures: headlines },
    shieldBlock(ship.shield),
    { id: 'guns', title: 'Guns', look: 'table', items: ship.guns.map(gunItem) },
    { id: 'flight', title: 'Flight', figures: flying },
    { id: 'hull', title: 'Hull', note: frame?.size.name, figures: hull },
    { id: 'crew', title: 'Crew', figures: crew },
    modulesBlock(ship),
    technologyBlock(ship),
    journeysBlock(rules, ship),
    ...tacticsBlocks(rules, ship),
  ]);
}
