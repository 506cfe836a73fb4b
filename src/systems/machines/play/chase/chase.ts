import { counted, formatNumber, oneLine } from '#core/rules/format.ts';
import { withId } from '#core/rules/lookups.ts';
import type { Rules } from '#core/rules/rules.ts';
import type { Contender } from '#play/initiative.ts';
import { lifeState, outOfAction } from '#play/life.ts';
import type { Fighter } from '#play/standing.ts';
import type { ChaseState } from './state.ts';

/** A ship in a chase, as it stands. */
export interface Runner extends Pick<ChaseState, 'at' | 'out'> {
  /** That of its fighter in an encounter, or its number as a typed foe. */
  id: string;
  name: string;
  /** What it will cover this round. */
  speed: number;
}

export interface Chase {
  id: string;
  well: { name: string; radius: number };
  /** The quarry's fighter. */
  ship: Fighter;
  quarry: Runner;
  pursuers: Runner[];
}

export const chaseStateOf = ({ vitals }: Pick<Fighter, 'vitals'>): ChaseState | undefined => vitals.ship?.chase;

/** "0.35", from hundredths. */
export const formatGap = (gap: number): string => formatNumber(Math.round(gap * 10) / 1000);
export const lightRounds = (gap: number): string => `${formatGap(gap)} light-round${gap === 100 ? '' : 's'}`;

/** `face` is that of the well's die, if it has one. */
export function radiusOf({ starships, tables: { secondsIn } }: Rules, id: string, face = 1): number {
  const well = withId(starships.wells, id);
  const seconds = well?.die ? Math.min(well.die, Math.max(1, face)) * secondsIn.minute : (well?.seconds ?? 0);
  return (seconds / secondsIn.round) * 100;
}

export function runnerOf(ship: Fighter, id: string): Runner {
  const { at = 0, out: given } = chaseStateOf(ship) ?? {};
  const out = lifeState(ship) === 'dead' ? 'wrecked' : given;
  const speed = (out ?? outOfAction(ship)) ? 0 : (ship.sheet.ship?.sublight.total ?? 0);
  return { id, name: oneLine(ship.name ?? ''), at, out, speed };
}

function chaseOf(ship: Fighter, id: string, pursuers: Runner[]): Chase | undefined {
  const state = chaseStateOf(ship);
  if (!state?.well) return undefined;
  const name = withId(ship.rules.starships.wells, state.well.id)?.name ?? 'Gravity well';
  return { id: state.id, well: { name, radius: state.well.radius }, ship, quarry: runnerOf(ship, id), pursuers };
}

/** On a play sheet. */
export function typedChase(ship: Fighter): Chase | undefined {
  const pursuers = chaseStateOf(ship)?.pursuers?.map(({ id, name, at, out, speed }) => ({
    id,
    name: oneLine(name),
    at,
    out,
    speed: out ? 0 : speed,
  }));
  return pursuers && chaseOf(ship, '', pursuers);
}

/** An encounter has one at a time, which ends if its quarry leaves the fight. */
export function chaseAmong(fighters: Contender[]): Chase | undefined {
  const quarry = fighters.find((one) => chaseStateOf(one)?.well);
  if (!quarry) return undefined;
  const others = fighters.filter((one) => one !== quarry && chaseStateOf(one)?.id === chaseStateOf(quarry)!.id);
  const pursuers = others.map((one) => runnerOf(one, one.entry.id));
  return chaseOf(quarry, quarry.entry.id, pursuers);
}

/** So many rounds on, at the present speeds. A pursuer that catches up stays alongside (R185). */
export function advanced(chase: Chase, rounds: number): Chase {
  const flown = (one: Runner, most = Infinity): Runner => ({ ...one, at: Math.min(most, one.at + one.speed * rounds) });
  const quarry = flown(chase.quarry);
  return { ...chase, quarry, pursuers: chase.pursuers.map((one) => flown(one, quarry.at)) };
}

export function roundsToCover(distance: number, speed: number): number {
  return distance <= 0 ? 0 : speed > 0 ? Math.ceil(distance / speed) : Infinity;
}

/** Until the quarry is out of the well: `Infinity` if it cannot move. */
export function roundsLeft({ well, quarry }: Chase): number {
  return roundsToCover(well.radius - quarry.at, quarry.speed);
}

export function roundsToContact({ quarry }: Chase, { at, speed }: Runner): number {
  return roundsToCover(quarry.at - at, speed - quarry.speed);
}

/** Every pursuer is falling back or out, so the table may skip to the edge. */
export function isOutrun(chase: Chase): boolean {
  const left = roundsLeft(chase);
  const isBeaten = (one: Runner): boolean => !!one.out || one.speed < chase.quarry.speed;
  return left > 1 && left < Infinity && chase.pursuers.every(isBeaten);
}

/** "4 rounds to the edge of the well". */
export function headlineOf(chase: Chase): string {
  const left = roundsLeft(chase);
  if (chase.quarry.out) return 'Wrecked';
  if (left === Infinity) return 'Adrift in the well';
  return left === 0 ? 'Clear of the well' : `${counted(left, 'round')} to the edge of the well`;
}

/** "Gadfly is 0.4 behind", for each who is still in it. */
export function gapsOf(chase: Chase): string[] {
  return chase.pursuers
    .filter(({ out }) => !out)
    .map(
      ({ name, at }) =>
        `${name} is ${at < chase.quarry.at ? `${formatGap(chase.quarry.at - at)} behind` : 'in contact'}`,
    );
}

/** For the log: "4 rounds to the edge of the well, Gadfly is 0.4 behind". */
export function standingsOf(chase: Chase): string {
  return [headlineOf(chase).toLowerCase(), ...gapsOf(chase)].join(', ');
}
