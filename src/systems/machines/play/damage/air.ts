import type { Rules } from '#core/rules/rules.ts';
import { areaOf } from '#systems/machines/ship/stations.ts';
import { feedOf, routesIn } from '#systems/machines/play/power/routes.ts';
import type { ShipState } from '#systems/machines/play/state.ts';
import type { ShipModuleLine, ShipSheet } from '#systems/machines/ship/sheet.ts';

// Where there is air to breathe (R177, R178).

/** Damaged, or starved of power: page 38 makes the two the same. */
export function givingNoAir(rules: Rules, ship: ShipSheet, { damage, power }: ShipState): ShipModuleLine[] {
  const routes = routesIn(rules, ship, power);
  return ship.modules.filter(
    ({ role, uid }) => role === 'life-support' && (!!damage?.modules?.[uid] || feedOf(routes, uid) === 'starved'),
  );
}

export function airSeconds({ starships, tables }: Rules): number {
  return starships.criticals.airHours * tables.secondsIn.hour;
}

/** In seconds, while too little of the life support works for all who are aboard. */
export function airLeft(rules: Rules, ship: ShipSheet, state: ShipState = {}): number | undefined {
  const failing = givingNoAir(rules, ship, state);
  if (failing.length === 0) return undefined;
  const working = ship.modules.filter((module) => module.role === 'life-support' && !failing.includes(module));
  if (working.reduce((places, { gives }) => places + gives, 0) >= Math.max(1, ship.crew)) return undefined;
  return Math.max(0, airSeconds(rules) - (state.damage?.airUsed ?? 0));
}

/** `area` is left out for the passages between the modules, which only lose their air with the whole ship. */
export function isAirless(rules: Rules, ship: ShipSheet, state: ShipState, area: string | undefined): boolean {
  return (area !== undefined && !!state.damage?.breached?.includes(area)) || airLeft(rules, ship, state) === 0;
}

/** Whether there is anywhere aboard to go. */
export function hasShelter(rules: Rules, ship: ShipSheet, state: ShipState): boolean {
  return ['bridge', ...ship.modules.map(({ uid }) => uid)].some((area) => !isAirless(rules, ship, state, area));
}

/** Whether one of the crew has their place where there is no air. */
export function isCaught(rules: Rules, ship: ShipSheet, state: ShipState, who: string): boolean {
  const station = ship.stations.find(({ hand, isPilots }) => !isPilots && hand?.who === who);
  return isAirless(rules, ship, state, areaOf(ship, station)) || !hasShelter(rules, ship, state);
}

export function hasLeft({ damage }: ShipState, who: string): boolean {
  return !!damage?.left?.includes(who);
}
