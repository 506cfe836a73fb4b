import { clamp } from '#core/rules/lookups.ts';
import { more } from '#systems/sci-fi-additions/kit/health.ts';
import type { Spacer } from '#systems/sci-fi-additions/spacer.ts';
import { MINUTE, roundLength } from '#systems/sci-fi-additions/bridge.ts';
import { suitOn } from './protection.ts';

/** In seconds. */
export function airOf(fighter: Spacer): { left: number; full: number } {
  const { air = 0, key = '' } = suitOn(fighter) ?? {};
  const full = air * MINUTE;
  return { full, left: full - clamp(fighter.state.air?.[key], 0, full) };
}

/** Back in air, the character breathes and guns cool. */
export function setVacuum({ data, state }: Spacer, isIn: boolean): string {
  if (isIn) state.vacuum = { ...data.exposure.vacuum };
  else for (const key of ['vacuum', 'asphyxiating', 'heat', 'firing'] as const) delete state[key];
  return isIn ? 'Into a vacuum' : 'Back in air';
}

/** Of the suit that is on. */
export function refillAir(fighter: Spacer): string {
  delete fighter.state.air?.[suitOn(fighter)?.key ?? ''];
  delete fighter.state.asphyxiating;
  return 'Air refilled';
}

/** Each suit keeps its own air. Without a `suit`, it is the one that is worn. */
export function changeSuit({ state }: Spacer, suit?: string): void {
  if (suit) state.suit = suit;
  else delete state.suit;
}

export function breathe(fighter: Spacer, seconds: number): void {
  const { state } = fighter;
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

/** How far a breach reaches, and why there may be no roll to make (S7). All lengths are in feet. */
export function breachOf(fighter: Spacer, width: number, distance: number): { radius: number; spared?: string } {
  const radius = width * fighter.data.exposure.decompression.radiusTimes;
  const suit = suitOn(fighter);
  if (distance > radius) return { radius, spared: 'You are out of its reach.' };
  return { radius, spared: suit && `Your ${suit.name} protects you.` };
}
