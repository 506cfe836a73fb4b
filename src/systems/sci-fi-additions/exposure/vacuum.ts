import type { Vitals } from '#play/vitals.ts';
import type { Fighter } from '#play/standing.ts';
import type { Line } from '#core/engine/sheet.ts';
import type { Rules } from '#core/rules/rules.ts';
import { loseInTurn, more, wound } from '#systems/sci-fi-additions/kit/health.ts';
import { clamp } from '#systems/sci-fi-additions/kit/profile.ts';
import { dataOf } from '#systems/sci-fi-additions/schema.ts';
import { stateIn, stateOf } from '#systems/sci-fi-additions/stored.ts';
import { MINUTE, roundLength } from '#systems/sci-fi-additions/units.ts';
import { suitOn } from './protection.ts';

/** In seconds. */
export function airOf(fighter: Fighter): { left: number; full: number } {
  const { air = 0, key = '' } = suitOn(fighter) ?? {};
  const full = air * MINUTE;
  return { full, left: full - clamp(stateOf(fighter.vitals).air?.[key], 0, full) };
}

export function isAsphyxiating(fighter: Fighter): boolean {
  return !!stateOf(fighter.vitals).vacuum && airOf(fighter).left === 0;
}

export function enterVacuum(rules: Rules, draft: Vitals): void {
  stateIn(draft).vacuum = { ...dataOf(rules).exposure.vacuum };
}

/** Back in air, the character breathes and guns cool. */
export function leaveVacuum(draft: Vitals): void {
  const state = stateIn(draft);
  for (const key of ['vacuum', 'asphyxiating', 'heat', 'firing'] as const) delete state[key];
}

/** Of the suit that is on. */
export function refillAir(fighter: Fighter, draft: Vitals): void {
  const state = stateIn(draft);
  delete state.air?.[suitOn(fighter)?.key ?? ''];
  delete state.asphyxiating;
}

/** Each suit keeps its own air. `undefined` is the one that is worn. */
export function changeSuit(draft: Vitals, suit: string | undefined): void {
  if (suit === undefined) delete stateIn(draft).suit;
  else stateIn(draft).suit = suit;
}

export function breathe(fighter: Fighter, draft: Vitals, seconds: number): void {
  const state = stateIn(draft);
  if (!state.vacuum) return;
  const { left } = airOf(fighter);
  if (left > 0) {
    const { key } = suitOn(fighter)!;
    state.air = { ...state.air, [key]: more(state.air?.[key], Math.min(left, seconds)) };
    delete state.asphyxiating;
  }
  const without = Math.floor((seconds - left) / roundLength(fighter));
  if (without > 0) state.asphyxiating = { ...state.asphyxiating, rounds: more(state.asphyxiating?.rounds, without) };
}

export interface Breach {
  /** In feet. */
  radius: number;
  /** Why there is no roll to make. */
  spared?: string;
}

/** S7. Both lengths are in feet. */
export function breachOf(fighter: Fighter, width: number, distance: number): Breach {
  const radius = width * dataOf(fighter.rules).exposure.decompression.radiusTimes;
  const suit = suitOn(fighter);
  if (distance > radius) return { radius, spared: 'You are out of its reach.' };
  return { radius, spared: suit && `Your ${suit.name} protects you.` };
}

export function sufferDecompression(fighter: Fighter, draft: Vitals): Line[] {
  const cause = { name: 'decompression' };
  wound(draft, 'Minor wound', cause);
  return loseInTurn(fighter, draft, 1, cause);
}
