import type { Figure, Shown } from '#core/engine/optional/sheet.ts';
import { counted, formatNumber } from '#core/rules/format.ts';
import type { Rules } from '#core/rules/rules.ts';
import { inActions } from './bridge.ts';
import { dataOf } from './schema.ts';
import type { Spacer } from './spacer.ts';

export const MINUTE = 60;
const HOUR = 3600;
const KILOMETRES_IN_MILE = 1.609344;

export function figure(name: string, own: string | Shown | undefined, bridged?: string | Shown): Figure {
  const shown = (one: typeof own): Shown | undefined => (typeof one === 'string' ? { text: one } : one);
  return { name, own: shown(own), bridged: shown(bridged) };
}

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
export function roundsFigure(rules: Rules, name: string, seconds: number): Figure {
  const { own, bridged } = roundLengths(rules);
  return figure(name, roundsText(seconds, own), roundsText(seconds, bridged));
}

/** `steps` are the action points of each part of one task (S25). */
export function actionFigure(rules: Rules, name: string, steps: number[]): Figure {
  const points = steps.reduce((total, one) => total + one, 0);
  return figure(name, `${steps.join(' + ')} AP`, counted(inActions(rules, points), 'active action'));
}

/** Not by the bridge's five feet to 1.5 metres, whose error shows over miles (S25). */
export function milesFigure(name: string, miles: number): Figure {
  const exact = miles * KILOMETRES_IN_MILE;
  const kilometres = exact < 10 ? Number(exact.toPrecision(2)) : Math.round(exact);
  return figure(name, counted(miles, 'mile'), `${formatNumber(kilometres)} km`);
}
