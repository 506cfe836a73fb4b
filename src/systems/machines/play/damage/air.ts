import type { Rules } from '#core/rules/rules.ts';
import { areaOf } from '#systems/machines/ship/stations.ts';
import type { ShipState } from '#systems/machines/play/state.ts';
import type { ShipModuleLine, ShipSheet } from '#systems/machines/ship/sheet.ts';

// Where there is air to breathe (R181, R182).

/** Damaged, or starved of power: page 38 makes the two the same. */
export function givesNoAir({ role, uid }: ShipModuleLine, { damage, power }: ShipState): boolean {
  return role === 'life-support' && (!!damage?.modules?.[uid] || !!power?.routes?.some(({ from }) => from === uid));
}

export function airSeconds({ starships, tables }: Rules): number {
  return starships.criticals.airHours * tables.secondsIn.hour;
}

/** In seconds, while too little of the life support works for all who are aboard. */
export function airLeft(rules: Rules, { modules, crew }: ShipSheet, state: ShipState = {}): number | undefined {
  if (!modules.some((module) => givesNoAir(module, state))) return undefined;
  const working = modules.filter((module) => module.role === 'life-support' && !givesNoAir(module, state));
  if (working.reduce((places, { gives }) => places + gives, 0) >= Math.max(1, crew)) return undefined;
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
