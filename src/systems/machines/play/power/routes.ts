import type { Rules } from '#core/rules/rules.ts';
import type { Fighter } from '#play/standing.ts';
import { partsOf } from '#systems/machines/ship/parts.ts';
import { type Feed, routable, withFeed, withLessQuality } from '#systems/machines/ship/rerouting.ts';
import type { ShipSheet } from '#systems/machines/ship/sheet.ts';
import type { PowerState, Route } from './state.ts';

/** Those of which both ends are still in the ship. The rest are kept, for a change in the Hangar that is undone. */
export function routesIn(rules: Rules, ship: ShipSheet, power: PowerState | undefined): Route[] {
  if (!power?.routes?.length) return [];
  const ends = new Set(routable(rules, ship).map(({ uid }) => uid));
  return power.routes.filter(({ from, to }) => ends.has(from) && ends.has(to));
}

export function routesOf({ rules, sheet, vitals }: Fighter): Route[] {
  return routesIn(rules, sheet.machine as ShipSheet, vitals.ship?.power);
}

export function feedOf(routes: Route[], uid: string): Feed | undefined {
  if (routes.some(({ from }) => from === uid)) return 'starved';
  return routes.some(({ to }) => to === uid) ? 'boosted' : undefined;
}

/** After a unit has moved. A boosted module passes its extra on, and a starved one is only made whole (R179). */
export function afterMove(routes: Route[], from: string, to: string): Route[] {
  const [taken, filled] = [routes.find((one) => one.to === from), routes.find((one) => one.from === to)];
  const others = routes.filter((one) => one !== taken && one !== filled);
  return taken && taken === filled ? others : [...others, { ...(filled ?? { to }), from: taken?.from ?? from }];
}

export function withPower(rules: Rules, ship: ShipSheet, power: PowerState): ShipSheet {
  let now = power.shieldDown && ship.shield ? { ...ship, shield: undefined } : ship;
  for (const { module, lost } of power.shorted ?? []) now = withLessQuality(now, module, lost);
  for (const { from, to } of routesIn(rules, ship, power))
    now = withFeed(rules, withFeed(rules, now, from, 'starved'), to, 'boosted');
  return now;
}

export function partName({ rules, sheet }: Fighter, uid: string): string {
  return partsOf(rules, sheet.machine as ShipSheet).find(({ key }) => key === uid)?.name ?? '';
}
