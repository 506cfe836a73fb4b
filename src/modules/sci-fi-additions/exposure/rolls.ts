import type { Vitals } from '../../../character/vitals.ts';
import type { Dice } from '../../../engine/dice.ts';
import type { Figure } from '../../../engine/optional/sheet.ts';
import type { Check } from '../../../engine/play/check.ts';
import { checkWith } from '../../../engine/play/hazards/check.ts';
import type { Fighter } from '../../../engine/play/standing.ts';
import { asPercentage, oddsOf } from '../../../engine/roll-odds.ts';
import type { Line } from '../../../engine/sheet.ts';
import { formatNumber, signed } from '../../../rules/format.ts';
import { difficultyOf, targetFigure } from '../bridge.ts';
import { chanceOf, rollCheck } from '../dice.ts';
import { addCondition, healthOf, loseInTurn, more } from '../kit/health.ts';
import { clamp, profileOf } from '../kit/profile.ts';
import type { Rising } from '../kit/schema.ts';
import { figure } from '../kit/units.ts';
import { dataOf } from '../schema.ts';
import { stateIn, stateOf } from '../stored.ts';
import { isAsphyxiating } from './vacuum.ts';

/** Nobody passes a target anywhere near this, and the odds of higher ones are slow to work out. */
export const HIGHEST_TARGET = 99;

/** Whose dice are rolled: These Lucky Stars' or, by the bridge, Beyond Science's. */
export type Game = 'own' | 'bridged';

export interface Result {
  passed: boolean;
  /** For the log. */
  text: string;
}

/** It takes the bonuses that count against Beyond Science's own vacuum (S24). */
function resistanceOf(fighter: Fighter): Check {
  const { check, bonuses } = fighter.rules.hazards.list.find(({ id }) => id === 'vacuum')!;
  return checkWith(fighter, check!, bonuses);
}

export function fortitudeFigures(fighter: Fighter, target: number): Figure[] {
  const { rules, sheet } = fighter;
  const { fortitude } = profileOf(sheet);
  const { name, lines, total } = resistanceOf(fighter);
  const own = Math.round(chanceOf(fortitude, target) * 1000) / 10;
  return [
    targetFigure(rules, 'Target', target),
    {
      name: 'You roll',
      own: { text: `2d6${signed(fortitude)}` },
      bridged: { text: `d100${signed(total)}`, value: { id: name, name, lines, total, situational: [] } },
    },
    figure('Chance', `${own}%`, asPercentage(oddsOf(total, difficultyOf(rules, target).target).plain)),
  ];
}

export function rollFortitude(fighter: Fighter, target: number, game: Game, dice: Dice): Result {
  const said = (total: number, needed: number, working: string): Result => ({
    passed: total >= needed,
    text: `${formatNumber(total)} (${working}) against ${needed}`,
  });
  if (game === 'own') {
    const { fortitude } = profileOf(fighter.sheet);
    const roll = rollCheck(dice, fortitude);
    return said(roll.total, target, `${roll.dice.join(' + ')}, FORT ${signed(fortitude)}`);
  }
  const { name, total } = resistanceOf(fighter);
  const die = dice(100);
  return said(total + die, difficultyOf(fighter.rules, target).target, `${die}, ${name} ${signed(total)}`);
}

export type Peril = 'asphyxiating' | 'dying';

export interface RisingRoll {
  /** Of the next roll. */
  target: number;
  /** How many turns have begun without their roll. */
  due: number;
  hasFailed: boolean;
}

/** Asphyxiation is rolled for from the turn on which the air is gone, and dying from the turn after the fall. */
export function risingRoll(fighter: Fighter, peril: Peril): RisingRoll | undefined {
  if (peril === 'dying' ? healthOf(fighter).state !== 'dying' : !isAsphyxiating(fighter)) return undefined;
  const { first, rises } = dataOf(fighter.rules).exposure.risingRoll;
  const { rounds = 0, rolled = 0, failed = 0 }: Rising = stateOf(fighter.vitals)[peril] ?? {};
  return {
    target: clamp(first + rises * rolled, first, HIGHEST_TARGET),
    due: Math.max(0, rounds - rolled + (peril === 'dying' ? 0 : 1)),
    hasFailed: failed > 0,
  };
}

/** The dice for the rolls that are due, up to the first that fails. */
export function rollDue(fighter: Fighter, { target, due }: RisingRoll, game: Game, dice: Dice): Result[] {
  const { rises } = dataOf(fighter.rules).exposure.risingRoll;
  const results: Result[] = [];
  while (results.length < Math.min(due, HIGHEST_TARGET) && results.at(-1)?.passed !== false) {
    results.push(rollFortitude(fighter, Math.min(HIGHEST_TARGET, target + rises * results.length), game, dice));
  }
  return results;
}

/** Records so many rolls, of which only the last can have failed. */
export function settle(fighter: Fighter, draft: Vitals, peril: Peril, count: number, passed: boolean): Line[] {
  const state = stateIn(draft);
  const { rolled, failed = 0 } = state[peril] ?? {};
  state[peril] = { ...state[peril], rolled: more(rolled, count), ...(!passed && { failed: more(failed, 1) }) };
  if (passed) return [];
  if (peril === 'dying') state.dead = true;
  else if (failed > 0) return loseInTurn(fighter, draft, 1, { name: 'asphyxiation' });
  else addCondition(draft, { name: 'Unconscious', note: 'From lack of air.' });
  return [];
}
