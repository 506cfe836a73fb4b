import type { Line, Sheet } from '#core/engine/sheet.ts';
import { statsOf } from '#core/engine/stats.ts';
import { record, type Tally } from '#core/engine/tally.ts';
import { summed } from '#core/engine/values/sums.ts';
import { entriesOf, type Rules } from '#core/rules/rules.ts';
import type { Weapon } from '#systems/gear/lines.ts';
import { AVERAGE_SCORE } from '#systems/machines/crew.ts';
import { tallyBehind } from '#systems/machines/ship/build.ts';
import type { ShipSheet } from '#systems/machines/ship/sheet.ts';
import { withShip } from './following.ts';
import { shipHooks } from './hooks.ts';
import { unbought } from '#systems/creatures/unbought.ts';

/** The key of a ship's natural weapon. */
const HULL = 'hull';

/** The ship's own tally, which holds its technology, with the hull's figures for a body. */
function bodied(rules: Rules, ship: ShipSheet): Tally {
  const tally = Object.assign(tallyBehind.get(ship.modules)!, { bases: new Map(), isTrainedInAll: true });
  const give = (id: string, lines: Line[]): void => record(tally, tally.bases, id, lines);
  const { mass, manoeuvre } = ship;
  const scores = new Map([
    ['strength', mass],
    ['constitution', mass],
    ['agility', manoeuvre],
  ]);
  for (const { id } of rules.characteristics)
    give(id, scores.get(id)?.lines ?? [{ label: 'Usual', amount: AVERAGE_SCORE }]);
  give('life-points', ship.life.lines);
  give('physical-resistance', ship.resistance.lines);
  give('mental-resistance', []);
  give('death-threshold', []);
  give('regeneration', []);
  give('flight', ship.flight.lines);
  for (const { id } of rules.tables.damageTypes) give(`natural-armour-${id}`, ship.armour.lines);
  return tally;
}

/** A blow with the hull in passing, which does the ship itself no harm (R158). */
function hullOf(rules: Rules, { naturalWeapon, actionArea: { total: amount } }: ShipSheet, bareHands: Weapon): Weapon {
  const sweep = amount > 0 && entriesOf(rules, 'special').find(({ combat }) => combat?.area);
  return {
    ...bareHands,
    key: HULL,
    id: HULL,
    name: 'Hull',
    tags: [bareHands.category],
    trained: true,
    className: undefined,
    notes: [],
    damage: summed('damage', 'Damage', naturalWeapon.lines),
    specials: sweep ? [{ id: sweep.id, amount, label: `Action area ${amount} m`, summary: sweep.summary }] : [],
  };
}

/** The sheet that play reads, as for a person. Its first weapon is the hull, and the rest are the guns. */
export function shipSheet(rules: Rules, ship: ShipSheet): Sheet {
  const tally = bodied(rules, ship);
  const stats = statsOf(tally);
  const sheet: Sheet = {
    ...stats,
    weapons: [hullOf(rules, ship, stats.weapons[0]!)],
    gear: [],
    isMachine: true,
    hooks: shipHooks,
    technology: ship.modules.flatMap(({ gun, technology }) => (gun ? [] : technology)),
    title: ship.title,
    level: 0,
    ...unbought(tally),
  };
  return withShip(sheet, ship);
}
