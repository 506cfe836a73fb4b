import type { Line, Value } from '#core/engine/sheet.ts';
import { ifAny, summed } from '#core/engine/values/sums.ts';
import { counted } from '#core/rules/format.ts';
import { asPlayed } from '#play/hooks.ts';
import { lifeState } from '#play/life.ts';
import type { Fighter } from '#play/standing.ts';
import { isDamaged } from '#systems/machines/play/damage/harm.ts';
import { type Feed, feedText, routable, SYSTEM_NAMES } from '#systems/machines/ship/rerouting.ts';
import type { ShipModuleRole, ShipSheet } from '#systems/machines/ship/sheet.ts';
import { stationOf } from '#systems/machines/ship/stations.ts';
import { stepsAbove, type Work } from '#systems/technology/work.ts';
import { afterMove, feedOf, partName, routesOf } from './routes.ts';

/** A module that power can be moved to or from, as it stands. */
export interface Feeder {
  uid: string;
  /** "Engine", "HMG 2". */
  name: string;
  role: ShipModuleRole;
  feed?: Feed;
  /** The figures that power changes. */
  text: string;
  /** Damaged, and no engine, which still runs. */
  isOut: boolean;
}

export function feedersOf(ship: Fighter): Feeder[] {
  const { rules, sheet, vitals } = ship;
  const routes = routesOf(ship);
  const modules = routable(rules, sheet.machine as ShipSheet);
  return modules.map(({ uid, role, gun }) => {
    const feed = feedOf(routes, uid);
    const isOut = role !== 'engine' && isDamaged(vitals, uid);
    const isAlone = !gun && modules.filter((one) => one.role === role).length === 1;
    const name = isAlone ? SYSTEM_NAMES[role]! : partName(ship, uid);
    return { uid, name, role, feed, isOut, text: isOut ? 'Damaged' : feedText(rules, sheet.ship!, uid, feed) };
  });
}

/** The ship as it would stand. */
export function movedIn(ship: Fighter, from: string, to: string): Fighter {
  const { vitals } = ship;
  const power = { ...vitals.ship?.power, routes: afterMove(routesOf(ship), from, to) };
  return asPlayed({ ...ship, vitals: { ...vitals, ship: { ...vitals.ship, power } } });
}

/** Why the engineer can do nothing at all. */
export function engineerLock(ship: Fighter): string | undefined {
  return lifeState(ship) === 'dead' ? 'The ship is a wreck.' : stationOf(ship.sheet.ship!, 'engineer')?.lock;
}

/** Why they can do nothing more in this round. */
export function roundLock(ship: Fighter): string | undefined {
  return engineerLock(ship) ?? (ship.vitals.ship?.power?.isBusy ? 'Nothing more until next round.' : undefined);
}

/** Work starts as done under fire once the ship has had to defend itself this round. */
export function isUnderFire({ vitals }: Fighter): boolean {
  return !!vitals.defences;
}

/** Why a module cannot be that end of a move. Power can always be put back. */
export function endLock({ name, feed, isOut }: Feeder, end: 'from' | 'to'): string | undefined {
  if (end === 'from' && feed === 'starved') return `${name} is starved already, and has no more to give.`;
  if (end === 'to' && feed === 'boosted') return `${name} is boosted already, and cannot be overcharged.`;
  return isOut && !feed ? `${name} is damaged.` : undefined;
}

/** To reach with the next unit. */
export function rerouteTarget({ rules, vitals }: Fighter): Value {
  const { check, steps } = rules.starships.rerouting;
  const moved = vitals.ship?.power?.moved ?? 0;
  return summed('check', 'Check', [
    { label: 'Rerouting', amount: check, page: 37 },
    ...ifAny({
      label: `${counted(moved, 'unit')} moved this round`,
      detail: `${steps} difficulties each`,
      amount: stepsAbove(rules, check, moved * steps) - check,
      ruling: 'R179',
    }),
  ]);
}

/** That of the best of these modules. */
export function qualityBonus({ sheet }: Fighter, ...uids: string[]): Line | undefined {
  const qualities = sheet.ship!.modules.filter(({ uid }) => uids.includes(uid)).map(({ quality }) => quality);
  return ifAny({ label: 'Module’s quality', amount: Math.max(0, ...qualities), page: 35 })[0];
}

export function rerouteWork(ship: Fighter, from: string, to: string, skill: string): Work {
  return { skill, check: rerouteTarget(ship), bonus: qualityBonus(ship, from, to), credits: 0 };
}
