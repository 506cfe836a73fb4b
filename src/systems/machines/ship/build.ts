import type { Path } from '#core/character/schema.ts';
import type { Ship } from '#systems/machines/schema/ship.ts';
import { oneLine } from '#core/rules/format.ts';
import { hintIdleTechnology } from '#systems/technology/idle-technology.ts';
import type { Value } from '#core/engine/sheet.ts';
import { newTally, type Tally } from '#core/engine/tally.ts';
import { crewOf, handOf } from '#systems/machines/crew.ts';
import { accountsOf, checkAccounts } from './accounts.ts';
import { crewedFigures, speedsOf } from './flying.ts';
import { hullFigures, hullOf } from './hull.ts';
import { fitShipModules } from './modules.ts';
import type { ShipModuleLine, ShipSheet } from './sheet.ts';
import { manned, memberAt, postsOf } from './stations.ts';
import { shieldOf } from './technology.ts';

/** By its mount, so that a preview sets a new gun against the old. */
function gunFigures({ uid, gun }: ShipModuleLine): Value[] {
  if (!gun) return [];
  const { name, attack, damage, penetration } = gun;
  return [attack, damage ?? [], penetration]
    .flat()
    .map((value) => ({ ...value, id: `gun-${uid}-${value.id}`, name: `${name}: ${value.name}` }));
}

/** The tally that holds each ship's technology, for play. It goes by the modules, which a copy of the sheet shares. */
export const tallyBehind = new WeakMap<ShipSheet['modules'], Tally>();

/** A ship's sheet, and the tally with its faults. It charges nothing and leaves `owner` as it was, so an offer can try one. */
export function buildShip(owner: Tally, ship: Ship, path: Path): { sheet: ShipSheet; tally: Tally } {
  const { rules } = owner;
  const tally: Tally = { ...newTally(rules, owner.character, owner.firstLevel), machine: 'ship' };
  const pilot = crewOf(owner, ship.pilot);
  const hull = hullOf(tally, ship, path);
  const build = { tally, ship, path, hull };
  const modules = fitShipModules(build, ({ gunner }) => crewOf(owner, gunner) ?? pilot);
  const shield = shieldOf(tally);
  const { flying, cargo, ...body } = hullFigures(rules, hull);
  const accounts = accountsOf(build, modules);
  const { slots, power, credits, techPoints, lifeSupport, quarters } = accounts;
  const stations = manned(postsOf(modules), (post) => handOf(owner, memberAt(ship, post), post.id));
  const { skills, ...piloted } = crewedFigures(rules, hull?.size, body.manoeuvre.total, stations);
  const numbers = { ...body, ...piloted, ...speedsOf(build, modules), lifeSupport, quarters };
  const title = hull?.title ?? 'New ship';
  const sheet: ShipSheet = {
    ...numbers,
    ...accounts,
    uid: ship.uid ?? '',
    kind: 'ship',
    icon: 'spaceship',
    path,
    title,
    modules,
    guns: modules.flatMap(({ gun }) => gun ?? []),
    shield,
    skills,
    flying,
    cargo,
    name: oneLine(ship.name ?? '').trim() || title,
    frame: hull && { ...hull.frame, size: hull.size, price: hull.price },
    pilot: pilot?.name,
    stations,
    crew: ship.crew ?? 1,
    notes: ship.notes,
    journeys: ship.journeys ?? [],
    budgets: [credits, slots, power, techPoints],
    figures: [...Object.values(numbers), ...Object.values(shield ?? {}), ...modules.flatMap(gunFigures)],
    headlines: [
      { label: 'Life', value: numbers.life },
      { label: 'AT', value: numbers.armour },
      { label: 'Defence', value: numbers.defence },
      { label: 'Initiative', value: numbers.initiative },
      { label: '% of light', value: numbers.sublight },
      { label: 'Fold', value: numbers.fold },
    ],
  };
  tallyBehind.set(modules, tally);
  checkAccounts(build, sheet);
  hintIdleTechnology(tally);
  return { sheet, tally };
}
