import { budgetOf, budgetsOf } from '#core/engine/budgets.ts';
import type { Line, Sheet } from '#core/engine/sheet.ts';
import { statsOf } from '#core/engine/stats.ts';
import { record, type Tally } from '#core/engine/tally.ts';
import { summed } from '#core/engine/values/sums.ts';
import type { Rules } from '#core/rules/rules.ts';
import { withId } from '#core/rules/lookups.ts';
import type { Weapon } from '#systems/gear/lines.ts';
import { AVERAGE_SCORE } from '#systems/machines/crew.ts';
import { tallyBehind } from '#systems/machines/ship/build.ts';
import type { ShipSheet } from '#systems/machines/ship/sheet.ts';
import { withShip } from './following.ts';

/** The key of a ship's natural weapon. */
export const HULL = 'hull';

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

function hullOf(rules: Rules, { frame }: ShipSheet, bareHands: Weapon): Weapon {
  const type = withId(rules.tables.damageTypes, 'impact')!;
  const damage = summed('damage', 'Damage', [{ label: 'Size', amount: frame?.size.physicalAttack ?? 0 }]);
  return { ...bareHands, key: HULL, id: HULL, name: 'Hull', damage, damageType: type.name, damageTypeId: type.id };
}

/** The sheet that play reads, as for a person. Its first weapon is the hull, and the rest are the guns. */
export function shipSheet(rules: Rules, ship: ShipSheet): Sheet {
  const tally = bodied(rules, ship);
  const stats = statsOf(tally);
  const sheet: Sheet = {
    ...stats,
    weapons: [hullOf(rules, ship, stats.weapons[0]!)],
    gear: [],
    technology: ship.modules.flatMap(({ gun, technology }) => (gun ? [] : technology)),
    title: ship.title,
    level: 0,
    legal: true,
    budgets: Object.fromEntries(budgetsOf(rules).all.map((id) => [id, budgetOf(tally, id)])) as Sheet['budgets'],
    levels: [],
    modules: [],
    machines: [],
    problems: [],
    trusted: [],
  };
  return withShip(sheet, ship);
}
