import { LIMITS } from '#core/character/limits.ts';
import type { Vitals } from '#play/vitals.ts';
import type { Figure } from '#core/engine/optional/sheet.ts';
import type { Fighter } from '#play/standing.ts';
import type { Rules } from '#core/rules/rules.ts';
import { type Cause, healthOf, pointsUntil, pointsUntilDead } from '#systems/sci-fi-additions/kit/health.ts';
import { clamp, profileOf, typeName } from '#systems/sci-fi-additions/kit/profile.ts';
import { dataOf } from '#systems/sci-fi-additions/schema.ts';
import { stateIn, stateOf } from '#systems/sci-fi-additions/stored.ts';
import { figure, MINUTE, roundLengths, roundsText, timeText } from '#systems/sci-fi-additions/units.ts';
import { protectionIn, vacuumProtection } from './protection.ts';
import type { Zone } from './schema.ts';

/** So that the seconds of an interval can be stored. */
export const LONGEST_INTERVAL = Math.floor(LIMITS.number / MINUTE);

export function zoneName(rules: Rules, type: string): string {
  return `Extreme ${typeName(rules, type)?.toLowerCase() ?? 'environment'}`;
}

export function causeOf(rules: Rules, type: string): Cause {
  const isRadiation = type === dataOf(rules).exposure.radiation.type;
  return isRadiation ? { name: 'radiation', hazard: type } : { name: zoneName(rules, type).toLowerCase() };
}

export function enterZone(draft: Vitals, type: string): void {
  const zones = (stateIn(draft).environments ??= []);
  if (!zones.some((zone) => zone.type === type)) zones.push({ type, minutes: 1 });
}

export function leaveZone(draft: Vitals, type: string): void {
  const state = stateIn(draft);
  state.environments &&= state.environments.filter((zone) => zone.type !== type);
}

/** The intervals that end in so many seconds, and how far into the next that leaves it. */
export function intervalsIn(zone: Zone, seconds: number, round: number): { ended: number; elapsed: number } {
  const interval = clamp(zone.minutes, 0, LONGEST_INTERVAL) * MINUTE || round;
  const all = clamp(zone.elapsed, 0, interval - 1) + seconds;
  return { ended: Math.floor(all / interval), elapsed: all % interval };
}

/** Those that the character knows of and does not fully resist. Partial resistance is no help. */
export function harmfulZones(fighter: Fighter): Zone[] {
  const { environments = [], vacuum } = stateOf(fighter.vitals);
  return [
    ...environments.filter((zone) => protectionIn(fighter, zone).resistance !== 'full'),
    ...(vacuum && vacuumProtection(fighter, vacuum).resistance !== 'full' ? [vacuum] : []),
  ];
}

/** The seconds until these zones together have cost so much VIT. */
export function secondsToLose(zones: Zone[], points: number, round: number): number {
  const lostIn = (rounds: number): number =>
    zones.reduce((total, zone) => total + intervalsIn(zone, rounds * round, round).ended, 0);
  let [fewest, most] = [0, Math.ceil((points * LONGEST_INTERVAL * MINUTE) / round)];
  while (fewest < most) {
    const middle = Math.floor((fewest + most) / 2);
    if (lostIn(middle) >= points) most = middle;
    else fewest = middle + 1;
  }
  return fewest * round;
}

/** When each game's count will run out, if nothing changes. */
export function forecastOf(fighter: Fighter): Figure[] {
  const zones = harmfulZones(fighter);
  if (zones.length === 0) return [];
  const { rules, sheet } = fighter;
  const { own, bridged } = roundLengths(rules);
  const { vitality, state } = healthOf(fighter);
  const isByRound = zones.some(({ minutes = 0 }) => minutes <= 0);
  const after = (points: number, round: number): string => {
    const seconds = secondsToLose(zones, points, isByRound ? round : 1);
    if (seconds === 0) return 'Now';
    return isByRound ? roundsText(seconds, round) : timeText(seconds);
  };
  const untilDying = state === 'dying' || state === 'dead' ? 0 : Math.max(1, vitality);
  return [
    figure('Each interval', '1 VIT', `${profileOf(sheet).lifeEach.total} LP`),
    figure('Next loss in', after(1, own), after(1, bridged)),
    figure('Dying in', after(untilDying, own), after(pointsUntil(fighter, -1), bridged)),
    figure('Dead in', after(state === 'dead' ? 0 : untilDying + 1, own), after(pointsUntilDead(fighter), bridged)),
  ];
}
