import type { Path } from '#core/character/schema.ts';
import type { ShipModule } from '#systems/machines/schema/ship.ts';
import { counted, formatCredits, formatNumber, oneLine } from '#core/rules/format.ts';
import { rowUpTo } from '#core/rules/lookups.ts';
import { findEntry, type Rules } from '#core/rules/rules.ts';
import type { EntryOf } from '#core/rules/schema/entries.ts';
import { technologyLineOf } from '#systems/technology/lines.ts';
import { newHolding } from '#core/engine/holdings.ts';
import { availabilityFaults, banFaults } from '#core/engine/house-rules.ts';
import { error, hint, report, unknown } from '#core/engine/problems.ts';
import type { Fault, Value } from '#core/engine/sheet.ts';
import { addExtra, type Tally } from '#core/engine/tally.ts';
import { sum } from '#core/engine/values/stages.ts';
import { ifAny, summed } from '#core/engine/values/sums.ts';
import type { Crew } from '#systems/machines/crew.ts';
import { priceWith, qualityFaults, qualityOf } from './quality.ts';
import { gunOf, mountOf, mountWeapon } from './guns.ts';
import type { Hull, ShipBuild } from './hull.ts';
import { isDrive, shipModuleEffect, type ShipModuleLine } from './sheet.ts';
import { installTechnology } from './technology.ts';
import { gatherTechnology } from '#systems/technology/fittings.ts';

type ShipModuleEntry = EntryOf<'ship-module'>;

/** Doubling would otherwise pass what a number can hold (R65). */
const MOST_PEOPLE = 1_000_000_000;

function isSizeable({ slots, role }: ShipModuleEntry): boolean {
  return slots === undefined && role !== 'weapon' && role !== 'array';
}

/** Its slots before quality. */
function sizeOf(rules: Rules, entry: ShipModuleEntry, module: ShipModule, hull: Hull | undefined): number {
  if (entry.role === 'weapon') return mountOf(rules, module).slots;
  if (entry.role === 'array') return hull?.size.arraySlots ?? 1;
  return entry.slots ?? Math.max(1, module.size ?? 1);
}

function givenBy(entry: ShipModuleEntry, size: number): number {
  const { role, gives = 0 } = entry;
  if (!isSizeable(entry)) return gives;
  return role === 'reactor' ? gives * size : Math.min(MOST_PEOPLE, gives * 2 ** (size - 1));
}

function targetingOf(rules: Rules, name: string, slots: number, hull: Hull | undefined): Value {
  const all = hull ? sum(hull.slots) : slots;
  const { penalty } = rowUpTo(rules.starships.targeting, (100 * slots) / all);
  const label = `${formatNumber(slots)} of ${counted(all, 'slot')}`;
  return summed('targeting', `Penalty to target ${name}`, [{ label, amount: penalty, page: 38, ruling: 'R69' }]);
}

function lineOf({ tally, hull }: ShipBuild, entry: ShipModuleEntry, module: ShipModule, path: Path): ShipModuleLine {
  const { rules } = tally;
  const { id, role, summary, page } = entry;
  const quality = qualityOf(rules, module.quality);
  const title = (role === 'weapon' ? `${mountOf(rules, module).name} ` : '') + entry.name;
  const name = (oneLine(module.name ?? '').trim() || title) + quality.suffix;
  const size = sizeOf(rules, entry, module, hull);
  const gives = givenBy(entry, size);
  const slots = summed('slots', `Slots of ${name}`, [
    { label: title, amount: size, page },
    ...ifAny({ label: quality.label, amount: -Math.min(size - 1, quality.grades), page: 35 }),
  ]);
  const bySlot = { label: counted(size, 'slot'), detail: `${formatCredits(entry.price)} each`, ruling: 'R47' };
  const list =
    entry.slots === undefined
      ? { ...bySlot, amount: entry.price * size }
      : { label: 'List price', amount: entry.price };
  return {
    uid: module.uid ?? '',
    id,
    role,
    name,
    summary,
    page,
    path,
    gives,
    slots,
    quality: quality.bonus,
    effect: shipModuleEffect(role, gives),
    sizeable: isSizeable(entry),
    power: role === 'reactor' ? gives : 0 - (entry.power ?? 0),
    price: priceWith(name, { ...list, page }, quality),
    targeting: targetingOf(rules, name, slots.total, hull),
    technology: [],
  };
}

function checkModule(tally: Tally, entry: ShipModuleEntry, module: ShipModule, line: ShipModuleLine): void {
  const { rules } = tally;
  const { id, name, role, page } = entry;
  const at = (key: string, ...faults: Fault[]): void => report(tally, [...line.path, key], ...faults);
  report(tally, line.path, ...banFaults(rules, entry));
  at('quality', ...qualityFaults(rules, entry, module.quality));
  if (line.sizeable && (module.size ?? 1) < 1)
    at('size', error('not-allowed', id, `${name} needs 1 slot or more.`, { page }));
  if (role === 'weapon' && module.mount && module.mount !== mountOf(rules, module).id)
    at('mount', unknown(module.mount, 'a size of mount'));
  if (role === 'array' && !module.technology?.length)
    at('technology', hint('no-effect', id, 'An array has no technology in it yet.', { page, ruling: 'R48' }));
}

function checkDrive(tally: Tally, { id, name, role, page, path }: ShipModuleLine, earlier: ShipModuleLine[]): void {
  const rival = isDrive(role) && earlier.find((other) => other.role === role);
  if (!rival) return;
  const message = `A ship has only one ${role === 'fold' ? 'fold drive' : 'engine'}: ${rival.name} or ${name}.`;
  report(tally, path, error('too-many', id, message, { page, ruling: 'R64' }));
}

/** A reactor is its ship's power source, as a generator is a person's. */
function supplyPower(tally: Tally, entry: ShipModuleEntry, { name, gives, page, path }: ShipModuleLine): void {
  tally.holdings.push(newHolding(tally, entry, path));
  addExtra(tally, 'power-units', { label: name, amount: gives, page, ruling: 'R47' });
}

/** Every module with its gun and technology. `gunnerAt` says who fires a mount. */
export function fitShipModules(build: ShipBuild, gunnerAt: (module: ShipModule) => Crew | undefined): ShipModuleLine[] {
  const { tally, ship } = build;
  const { rules } = tally;
  const lines: ShipModuleLine[] = [];
  const fitted = (ship.modules ?? []).flatMap((module, index) => {
    const path = [...build.path, 'modules', index];
    const entry = findEntry(rules, module.id, 'ship-module');
    if (!entry) {
      report(tally, path, unknown(module.id, 'a ship’s module'));
      return [];
    }
    const line = lineOf(build, entry, module, path);
    checkModule(tally, entry, module, line);
    checkDrive(tally, line, lines);
    if (ship.paid === undefined) report(tally, path, ...availabilityFaults(rules, entry, line.price.total));
    lines.push(line);
    if (entry.role === 'reactor') supplyPower(tally, entry, line);
    const weapon = entry.role === 'weapon' ? mountWeapon(tally, module, path) : undefined;
    const fittings = weapon
      ? gatherTechnology(tally, module.weapon?.technology, [...path, 'weapon', 'technology'], weapon)
      : gatherTechnology(tally, entry.role === 'array' ? module.technology : [], [...path, 'technology']);
    return [{ module, line, weapon, fittings }];
  });
  // Technology may need what a later array holds, and a gun's numbers need its technology.
  installTechnology(tally, fitted);
  return fitted.map(({ module, line, weapon, fittings }) => ({
    ...line,
    gun: weapon && { ...gunOf(tally, module, weapon, gunnerAt(module)), path: line.path },
    technology: fittings.map((fitting) => technologyLineOf(tally, fitting)),
  }));
}
