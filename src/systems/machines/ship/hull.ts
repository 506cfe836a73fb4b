import type { Path } from '#core/character/schema.ts';
import type { Ship } from '#systems/machines/schema/ship.ts';
import { formatNumber } from '#core/rules/format.ts';
import { clamp, rowForValue, withId } from '#core/rules/lookups.ts';
import { findEntry, type Rules } from '#core/rules/rules.ts';
import type { EntryOf } from '#core/rules/schema/entries.ts';
import { availabilityFaults, banFaults } from '#core/engine/house-rules.ts';
import { error, report, todo, unknown } from '#core/engine/problems.ts';
import type { Line, Value } from '#core/engine/sheet.ts';
import type { Tally } from '#core/engine/tally.ts';
import { capped, ifAny, multiplying, summed } from '#core/engine/values/sums.ts';
import { priceWith, type Quality, qualityFaults, qualityOf } from './quality.ts';
import type { ShipSheet } from './sheet.ts';
import { type ShipSize, shipSizes } from './sizes.ts';

export interface Hull {
  frame: EntryOf<'ship-frame'>;
  /** "Yacht +5". */
  title: string;
  size: ShipSize;
  quality: Quality;
  price: Value;
  /** As much of the file's as may be traded. */
  liftTraded: number;
  slots: Line[];
}

/** A ship while it is built: its own tally, its choices, and where those are in the file. */
export interface ShipBuild {
  tally: Tally;
  ship: Ship;
  path: Path;
  hull?: Hull;
}

/** The most Lift Value that this frame can give up for slots (p. 36). */
export function tradeableLift(rules: Rules, ship: Ship): number {
  const mass = (findEntry(rules, ship.frame, 'ship-frame')?.mass ?? 0) + qualityOf(rules, ship.quality).grades;
  return Math.max(0, mass - rules.starships.leastLift);
}

function liftTradedOf(tally: Tally, ship: Ship, path: Path): number {
  const { liftTraded = 0 } = ship;
  const most = tradeableLift(tally.rules, ship);
  if (liftTraded < 0 || liftTraded > most) {
    const rule = `Lift Value cannot fall below ${tally.rules.starships.leastLift}`;
    const message = `${rule}, so this frame can trade 0 to ${most} of it for slots, not ${formatNumber(liftTraded)}.`;
    report(tally, [...path, 'liftTraded'], error('not-allowed', 'ship-lift', message, { page: 36 }));
  }
  return clamp(liftTraded, 0, most);
}

export function hullOf(tally: Tally, ship: Ship, path: Path): Hull | undefined {
  const { rules } = tally;
  const frame = findEntry(rules, ship.frame, 'ship-frame');
  if (!frame) {
    const fault = ship.frame
      ? unknown(ship.frame, 'a ship’s frame')
      : todo('ship-frame', 'Choose a frame for the ship.', { page: 34 });
    report(tally, [...path, 'frame'], fault);
    return undefined;
  }
  const { name, page } = frame;
  const quality = qualityOf(rules, ship.quality);
  const price = priceWith(name, { label: 'List price', amount: frame.price, page }, quality);
  const tooDear = ship.paid === undefined ? availabilityFaults(rules, frame, price.total) : [];
  report(tally, [...path, 'frame'], ...banFaults(rules, frame), ...tooDear);
  report(tally, [...path, 'quality'], ...qualityFaults(rules, frame, ship.quality));
  const liftTraded = liftTradedOf(tally, ship, path);
  const half = Math.floor(frame.slots / 2);
  const byQuality = { label: quality.label, detail: `${half} a grade`, page: 36, ruling: 'R47' };
  const slots = [
    { label: name, amount: frame.slots, page },
    ...ifAny({ ...byQuality, amount: half * quality.grades }),
    ...ifAny({ label: 'Lift traded', amount: liftTraded, page: 36 }),
  ];
  const size = withId(shipSizes(rules), frame.size)!;
  return { frame, title: name + quality.suffix, size, quality, price, liftTraded, slots };
}

export function sizeLine({ name }: Hull['size'], amount: number, page: number, ruling: string): Line {
  return { label: `${name} ship`, amount, page, ruling };
}

type HullFigures = Pick<
  ShipSheet,
  | 'manoeuvre'
  | 'mass'
  | 'life'
  | 'armour'
  | 'resistance'
  | 'flight'
  | 'flying'
  | 'lift'
  | 'cargo'
  | 'ramming'
  | 'naturalWeapon'
  | 'actionArea'
>;

/** The numbers that follow from the frame alone. */
export function hullFigures(rules: Rules, hull: Hull | undefined): HullFigures {
  const { starships, tables } = rules;
  const top = tables.byValue.length;
  const of = (id: string, name: string, lines: (hull: Hull) => Line[]): Value =>
    summed(id, name, hull ? lines(hull) : []);
  const attribute = (id: 'manoeuvre' | 'mass', name: string): Value =>
    of(id, name, ({ frame, quality }) => [
      { label: frame.name, amount: frame[id], page: frame.page },
      ...ifAny({ label: quality.label, amount: quality.grades, page: 36 }),
    ]);
  const [manoeuvre, mass] = [attribute('manoeuvre', 'Manoeuvre'), attribute('mass', 'Mass')];
  const { life, modifier } = rowForValue(rules, mass.total);
  const byMass = { label: `Mass ${mass.total}`, page: 36 };
  const doubled = { label: `Manoeuvre ${manoeuvre.total}`, detail: '× 2', amount: manoeuvre.total * 2, page: 36 };
  const flight = of('flight', 'Flight Value', () =>
    capped([doubled], top, { label: `Never above ${top}`, ruling: 'R63' }),
  );
  const lift = of('lift', 'Lift Value', ({ liftTraded }) => [
    { ...byMass, amount: mass.total },
    ...ifAny({ label: 'Traded for slots', amount: -liftTraded, page: 36 }),
  ]);
  const load = lift.total >= top ? starships.greatestCargo : rowForValue(rules, lift.total).maxLoad;
  return {
    manoeuvre,
    mass,
    flight,
    lift,
    flying: hull ? rowForValue(rules, flight.total).speed : 'none',
    cargo: hull ? load : 'none',
    life: of('life', 'Life points', ({ size }) => [
      { ...byMass, amount: life },
      multiplying(life, size.lifeMultiple, { label: `${size.name} ship`, ruling: 'R46' }),
    ]),
    armour: of('armour', 'AT', ({ size }) => [sizeLine(size, size.armour, 36, 'R46')]),
    resistance: of('resistance', 'Physical resistance', () => [
      { label: 'Base', amount: starships.resistance, page: 36 },
      { ...byMass, detail: 'modifier', amount: modifier },
    ]),
    naturalWeapon: of('natural-weapon', 'Natural weapon', ({ size }) => [
      sizeLine(size, size.naturalWeapon, 36, 'R158'),
    ]),
    actionArea: of('action-area', 'Action area, in metres', ({ size }) => [sizeLine(size, size.area ?? 0, 36, 'R158')]),
    ramming: of('ramming', 'Ramming damage', ({ size }) => [
      sizeLine(size, size.physicalAttack, 31, 'R46'),
      multiplying(size.physicalAttack, flight.total, { label: 'Flight Value', ruling: 'R68' }),
    ]),
  };
}
