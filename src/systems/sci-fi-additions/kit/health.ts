import { LIMITS } from '#core/character/limits.ts';
import type { Line } from '#core/engine/sheet.ts';
import { clamp } from '#core/rules/lookups.ts';
import { loseLife } from '#play/life.ts';
import { lifeLeft } from '#play/standing.ts';
import type { Condition } from '#play/vitals.ts';
import type { State } from '#systems/sci-fi-additions/schema.ts';
import type { Spacer } from '#systems/sci-fi-additions/spacer.ts';

// These Lucky Stars' own count of DEF and VIT, which runs beside the life points (S43).

interface Health {
  defence: number;
  vitality: number;
  state: 'standing' | 'down' | 'dying' | 'dead';
}

/** What a wound is from. ARA-5 clears those of a `hazard`. */
export interface Cause {
  name: string;
  hazard?: string;
}

/** One more of something that the vitals count, within what they can hold. */
export function more(count: number | undefined, by: number): number {
  return clamp(Math.max(0, count ?? 0) + by, 0, LIMITS.number);
}

export function healthOf({ profile: { defence, vitality }, state }: Spacer): Health {
  const left = vitality.total - clamp(state.vitalityLost, 0, vitality.total);
  return {
    // DEF refills as it reaches 0, for as long as there is VIT to pay for that.
    defence: left === 0 ? 0 : defence.total - clamp(state.defenceLost, 0, defence.total - 1),
    vitality: left,
    state: state.dead ? 'dead' : left > 0 ? 'standing' : state.dying ? 'dying' : 'down',
  };
}

/** It is felt only while the module is on. */
export function addCondition({ vitals }: Spacer, condition: Condition): void {
  if ((vitals.conditions?.length ?? 0) >= LIMITS.listEntries) return;
  (vitals.conditions ??= []).push({ ...condition, module: 'sci-fi-additions' });
}

/** Wounds are only description (S26). */
export function wound(fighter: Spacer, name: string, { name: from, hazard }: Cause): void {
  addCondition(fighter, { name, note: `From ${from}.`, ...(hazard && { hazard }) });
}

/** How many points of VIT it takes to bring the life points to this or less. */
export function pointsUntil(fighter: Spacer, life: number): number {
  return Math.max(0, Math.ceil((lifeLeft(fighter) - life) / fighter.profile.lifeEach.total));
}

export function pointsUntilDead(fighter: Spacer): number {
  return pointsUntil(fighter, Math.min(-1, fighter.sheet.values['death-threshold'].total));
}

/** Dead by both games' counts, so that no roll can change anything. */
export function isPastHarm(fighter: Spacer): boolean {
  return healthOf(fighter).state === 'dead' && pointsUntilDead(fighter) === 0;
}

/** Does some harm, and returns what it cost by each game's count. */
export function costOf(fighter: Spacer, cause: Cause, harm: () => void): Line[] {
  const [{ vitality }, life] = [healthOf(fighter), lifeLeft(fighter)];
  harm();
  return [
    { label: 'VIT', detail: cause.name, amount: healthOf(fighter).vitality - vitality },
    { label: 'Life', detail: cause.name, amount: lifeLeft(fighter) - life, ruling: 'S26' },
  ].filter(({ amount }) => amount < 0);
}

/** VIT lost all at once, and the life points with it, which stop at death. Whoever was dying already is killed. */
export function loseAtOnce(fighter: Spacer, points: number, cause: Cause, isLethal = true): Line[] {
  if (points <= 0) return [];
  const { profile, state, vitals } = fighter;
  const before = healthOf(fighter);
  const lost = Math.min(points, before.vitality);
  return costOf(fighter, cause, () => {
    state.vitalityLost = profile.vitality.total - before.vitality + lost;
    if (lost > 0 && lost === before.vitality) wound(fighter, 'Major wound', cause);
    if (before.state === 'dying') state.dead = true;
    else if (isLethal && lost === before.vitality && before.state !== 'dead') state.dying = {};
    loseLife(fighter, vitals, Math.min(points, pointsUntilDead(fighter)) * profile.lifeEach.total);
  });
}

/** VIT lost a point at a time, so that one more than the last kills (S5). */
export function loseInTurn(fighter: Spacer, points: number, cause: Cause): Line[] {
  const { vitality } = healthOf(fighter);
  const lines = loseAtOnce(fighter, points, cause);
  if (points > Math.max(1, vitality)) fighter.state.dead = true;
  return lines;
}

/** Any VIT at all ends dying. It leaves the life points as they are. */
export function setVitalityLost({ profile, state }: Spacer, lost: number): void {
  state.vitalityLost = lost;
  if (lost >= profile.vitality.total) return;
  delete state.dying;
  delete state.dead;
}

export function stabilise({ state }: Spacer): string {
  delete state.dying;
  return 'Stabilised';
}

export function makeWhole(state: State): void {
  for (const key of ['defenceLost', 'vitalityLost', 'rested', 'dying', 'dead'] as const) delete state[key];
}

/** S45 */
export function recover(fighter: Spacer, seconds: number): Line[] {
  const { rules, profile, state } = fighter;
  const before = healthOf(fighter);
  if (before.state === 'dead') return [];
  const lost = profile.vitality.total - before.vitality;
  const { day } = rules.tables.secondsIn;
  const rested = clamp(state.rested, 0, day) + seconds;
  const days = Math.floor(rested / day);
  if (lost > 0) setVitalityLost(fighter, Math.max(0, lost - days));
  if (lost > days) state.rested = rested % day;
  else delete state.rested;
  delete state.defenceLost;
  delete state.dying;
  const after = healthOf(fighter);
  return [
    { label: 'VIT', detail: '1 each day', amount: after.vitality - before.vitality, ruling: 'S45' },
    { label: 'DEF', detail: 'until full', amount: after.defence - before.defence, ruling: 'S45' },
  ].filter(({ amount }) => amount > 0);
}
