import { difficultyAt } from '#systems/bridge/arithmetic.ts';
import type { Figure } from '#core/blocks.ts';
import { counted, formatNumber } from '#core/rules/format.ts';
import type { Rules } from '#core/rules/rules.ts';
import { figure, ownGameOf } from '#systems/bridge/figures.ts';
import { dataOf } from './schema.ts';
import type { Spacer } from './spacer.ts';

/** Also what a minor advantage or disadvantage is worth, so that one moves a difficulty by one rung. */
export const PER_RUNG = 3;
export const MINUTE = 60;
const HOUR = 3600;
const KILOMETRES_IN_MILE = 1.609344;

/** The Beyond Science difficulty for a 2d6 target (S23). */
export function difficultyOf(rules: Rules, target: number): { name: string; target: number } {
  return difficultyAt(rules, Math.floor(target / PER_RUNG));
}

/** "10" beside "120, Difficult". */
export function targetFigure(rules: Rules, id: string, name: string, target: number): Figure {
  const bridged = difficultyOf(rules, target);
  return figure(id, name, formatNumber(target), `${bridged.target}, ${bridged.name}`);
}

/** The game that the module's own figures belong to. */
export function gameOf(rules: Rules): string {
  return ownGameOf(rules, 'sci-fi-additions');
}

/** Rounded up for each task (S25). */
export function inActions(rules: Rules, points: number): number {
  return Math.ceil(points / dataOf(rules).kit.pointsInAction);
}

/** Whose dice are rolled: These Lucky Stars' or, by the bridge, Beyond Science's. */
export type Game = 'own' | 'bridged';

/** Seconds in a round of each game (S44). */
export function roundLengths(rules: Rules): { own: number; bridged: number } {
  return { own: dataOf(rules).kit.secondsInRound, bridged: rules.tables.secondsIn.round };
}

export function roundLength({ rules, state }: Spacer): number {
  return roundLengths(rules)[state.ownRounds ? 'own' : 'bridged'];
}

/** "1 h 5 min", "18 s". */
export function timeText(seconds: number): string {
  const parts = { h: Math.floor(seconds / HOUR), min: Math.floor((seconds % HOUR) / MINUTE), s: seconds % MINUTE };
  const said = Object.entries(parts).flatMap(([unit, count]) => (count > 0 ? `${formatNumber(count)} ${unit}` : []));
  return said.join(' ') || '0 s';
}

export function roundsText(seconds: number, length: number): string {
  return counted(Math.ceil(seconds / length), 'round');
}

/** The same time, in each game's rounds. */
export function roundsFigure(rules: Rules, id: string, name: string, seconds: number): Figure {
  const { own, bridged } = roundLengths(rules);
  return figure(id, name, roundsText(seconds, own), roundsText(seconds, bridged));
}

/** `steps` are the action points of each part of one task (S25). */
export function actionFigure(rules: Rules, id: string, name: string, steps: number[]): Figure {
  const points = steps.reduce((total, one) => total + one, 0);
  return figure(id, name, `${steps.join(' + ')} AP`, counted(inActions(rules, points), 'active action'));
}

/** Not by the bridge's five feet to 1.5 metres, whose error shows over miles (S25). */
export function milesFigure(id: string, name: string, miles: number): Figure {
  const exact = miles * KILOMETRES_IN_MILE;
  const kilometres = exact < 10 ? Number(exact.toPrecision(2)) : Math.round(exact);
  return figure(id, name, counted(miles, 'mile'), `${formatNumber(kilometres)} km`);
}
