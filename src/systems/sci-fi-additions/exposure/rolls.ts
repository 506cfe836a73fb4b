import type { Vitals } from '#play/vitals.ts';
import type { Dice } from '#core/engine/dice.ts';
import type { Figure } from '#core/engine/optional/sheet.ts';
import type { Check } from '#play/check.ts';
import { checkWith } from '#play/hazards/check.ts';
import { unconscious } from '#play/life.ts';
import type { Fighter } from '#play/standing.ts';
import { asPercentage } from '#play/roll-odds.ts';
import type { Line } from '#core/engine/sheet.ts';
import { summed } from '#core/engine/values/sums.ts';
import { formatNumber, signed } from '#core/rules/format.ts';
import { difficultyOf, type Game, targetFigure } from '#systems/sci-fi-additions/bridge.ts';
import { chanceOf, rollCheck } from '#systems/sci-fi-additions/dice.ts';
import { addCondition, healthOf, isPastHarm, loseInTurn, more } from '#systems/sci-fi-additions/kit/health.ts';
import { clamp, profileOf } from '#systems/sci-fi-additions/kit/profile.ts';
import type { Rising } from '#systems/sci-fi-additions/kit/schema.ts';
import { dataOf } from '#systems/sci-fi-additions/schema.ts';
import { stateIn, stateOf } from '#systems/sci-fi-additions/stored.ts';
import { figure } from '#systems/sci-fi-additions/units.ts';
import { isAsphyxiating } from './vacuum.ts';

/** Nobody passes a target anywhere near this, and the odds of higher ones are slow to work out. */
export const HIGHEST_TARGET = 99;
/** Far more rolls than anyone survives, unless a file gives them absurd figures. */
const MOST_AT_ONCE = 300;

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

/** The difficulty's step of the check's ladder has its odds, and whatever spares the character the roll. */
function stepOf({ rules }: Fighter, { ladder }: Check, target: number): Check['ladder'][number] {
  return ladder.find((step) => step.target === difficultyOf(rules, target).target)!;
}

export function fortitudeFigures(fighter: Fighter, target: number): Figure[] {
  const { rules, sheet } = fighter;
  const { fortitude } = profileOf(sheet);
  const check = resistanceOf(fighter);
  const { name, lines, total } = check;
  const own = Math.round(chanceOf(fortitude, target) * 1000) / 10;
  return [
    targetFigure(rules, 'Target', target),
    {
      name: 'You roll',
      own: { text: `2d6${signed(fortitude)}` },
      bridged: { text: `d100${signed(total)}`, value: summed(name, name, lines) },
    },
    figure('Chance', `${own}%`, asPercentage(stepOf(fighter, check, target).odds.plain)),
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
  const check = resistanceOf(fighter);
  const { sparedBy, target: difficulty } = stepOf(fighter, check, target);
  if (sparedBy) return { passed: true, text: `no roll (${sparedBy})` };
  const die = dice(100);
  return said(check.total + die, difficulty, `${die}, ${check.name} ${signed(check.total)}`);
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
  if (isPastHarm(fighter)) return undefined;
  if (peril === 'dying' ? healthOf(fighter).state !== 'dying' : !isAsphyxiating(fighter)) return undefined;
  const { first, rises } = dataOf(fighter.rules).exposure.risingRoll;
  const { rounds = 0, rolled = 0, failed = 0 }: Rising = stateOf(fighter.vitals)[peril] ?? {};
  return {
    target: clamp(first + rises * rolled, first, HIGHEST_TARGET),
    due: Math.max(0, rounds - rolled + (peril === 'dying' ? 0 : 1)),
    hasFailed: failed > 0,
  };
}

function settleOne(now: Fighter, peril: Peril, passed: boolean): Line[] {
  const draft = now.vitals;
  const state = stateIn(draft);
  const { rolled, failed = 0 } = state[peril] ?? {};
  state[peril] = { ...state[peril], rolled: more(rolled, 1), ...(!passed && { failed: more(failed, 1) }) };
  if (passed) return [];
  if (peril === 'dying') state.dead = true;
  else if (failed === 0) addCondition(draft, unconscious('From lack of air.'));
  else {
    const lines = loseInTurn(now, draft, 1, { name: 'asphyxiation' });
    // Whoever fell at this roll has been dying for the rounds whose rolls are still due.
    if (state.dying) state.dying.rounds ??= risingRoll(now, peril)?.due ?? 0;
    return lines;
  }
  return [];
}

/** Records these rolls in turn, and returns what they cost in all. */
export function settle(fighter: Fighter, draft: Vitals, peril: Peril, results: Pick<Result, 'passed'>[]): Line[] {
  const totals = new Map<string, Line>();
  for (const line of results.flatMap(({ passed }) => settleOne({ ...fighter, vitals: draft }, peril, passed))) {
    totals.set(line.label, { ...line, amount: line.amount + (totals.get(line.label)?.amount ?? 0) });
  }
  return [...totals.values()];
}

/** The dice for every roll that is due, or for as many as the character lives to make (S48). */
export function rollDue(fighter: Fighter, peril: Peril, game: Game, dice: Dice): Result[] {
  const now = { ...fighter, vitals: structuredClone(fighter.vitals) };
  const results: Result[] = [];
  for (let roll = risingRoll(now, peril); roll?.due && results.length < MOST_AT_ONCE; roll = risingRoll(now, peril)) {
    const result = rollFortitude(now, roll.target, game, dice);
    settleOne(now, peril, result.passed);
    results.push(result);
  }
  return results;
}
