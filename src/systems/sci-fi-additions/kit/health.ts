import { LIMITS } from '#core/character/limits.ts';
import type { Condition, Vitals } from '#play/vitals.ts';
import { loseLife } from '#play/life.ts';
import { type Fighter, lifeLeft } from '#play/standing.ts';
import type { Line } from '#core/engine/sheet.ts';
import { stateIn, stateOf } from '#systems/sci-fi-additions/stored.ts';
import { clamp, profileOf } from './profile.ts';

// These Lucky Stars' own count of DEF and VIT, which runs beside the life points (S43).

export interface Health {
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

export function healthOf({ sheet, vitals }: Fighter): Health {
  const { defence, vitality } = profileOf(sheet);
  const { defenceLost, vitalityLost, dying, dead } = stateOf(vitals);
  const left = vitality.total - clamp(vitalityLost, 0, vitality.total);
  return {
    // DEF refills as it reaches 0, for as long as there is VIT to pay for that.
    defence: left === 0 ? 0 : defence.total - clamp(defenceLost, 0, defence.total - 1),
    vitality: left,
    state: dead ? 'dead' : left > 0 ? 'standing' : dying ? 'dying' : 'down',
  };
}

/** It is felt only while the module is on. */
export function addCondition(draft: Vitals, condition: Condition): void {
  if ((draft.conditions?.length ?? 0) >= LIMITS.listEntries) return;
  (draft.conditions ??= []).push({ ...condition, module: 'sci-fi-additions' });
}

/** Wounds are only description (S26). */
export function wound(draft: Vitals, name: string, { name: from, hazard }: Cause): void {
  addCondition(draft, { name, note: `From ${from}.`, ...(hazard && { hazard }) });
}

/** How many points of VIT it takes to bring the life points to this or less. */
export function pointsUntil(fighter: Fighter, life: number): number {
  return Math.max(0, Math.ceil((lifeLeft(fighter) - life) / profileOf(fighter.sheet).lifeEach.total));
}

export function pointsUntilDead(fighter: Fighter): number {
  return pointsUntil(fighter, Math.min(-1, fighter.sheet.values['death-threshold'].total));
}

/** Dead by both games' counts, so that no roll can change anything. */
export function isPastHarm(fighter: Fighter): boolean {
  return healthOf(fighter).state === 'dead' && pointsUntilDead(fighter) === 0;
}

/** Takes the life points that so much VIT stands for, stopping at death. */
function payInLife(fighter: Fighter, draft: Vitals, points: number): number {
  const { sheet } = fighter;
  const untilDead = pointsUntilDead({ ...fighter, vitals: draft });
  const lost = Math.min(points, untilDead) * profileOf(sheet).lifeEach.total;
  loseLife(fighter, draft, lost);
  return lost;
}

/** VIT lost all at once, and the life points with it. Whoever was dying already is killed. */
export function loseAtOnce(fighter: Fighter, draft: Vitals, points: number, cause: Cause, isLethal = true): Line[] {
  if (points <= 0) return [];
  const before = healthOf({ ...fighter, vitals: draft });
  const state = stateIn(draft);
  const lost = Math.min(points, before.vitality);
  state.vitalityLost = profileOf(fighter.sheet).vitality.total - before.vitality + lost;
  if (lost > 0 && lost === before.vitality) wound(draft, 'Major wound', cause);
  if (before.state === 'dying') state.dead = true;
  else if (isLethal && lost === before.vitality && before.state !== 'dead') state.dying = {};
  return [
    { label: 'VIT', detail: cause.name, amount: -lost },
    { label: 'Life', detail: cause.name, amount: -payInLife(fighter, draft, points), ruling: 'S26' },
  ].filter(({ amount }) => amount < 0);
}

/** VIT lost a point at a time, so that one more than the last kills (S5). */
export function loseInTurn(fighter: Fighter, draft: Vitals, points: number, cause: Cause): Line[] {
  const { vitality } = healthOf({ ...fighter, vitals: draft });
  const lines = loseAtOnce(fighter, draft, points, cause);
  if (points > Math.max(1, vitality)) stateIn(draft).dead = true;
  return lines;
}

/** Any VIT at all ends dying. It leaves the life points as they are. */
export function setVitalityLost(fighter: Fighter, draft: Vitals, lost: number): void {
  const state = stateIn(draft);
  state.vitalityLost = lost;
  if (lost >= profileOf(fighter.sheet).vitality.total) return;
  delete state.dying;
  delete state.dead;
}

export function makeWhole(draft: Vitals): void {
  const state = stateIn(draft);
  for (const key of ['defenceLost', 'vitalityLost', 'rested', 'dying', 'dead'] as const) delete state[key];
}

/** S45 */
export function recover(fighter: Fighter, draft: Vitals, seconds: number): Line[] {
  const now = { ...fighter, vitals: draft };
  const before = healthOf(now);
  if (before.state === 'dead') return [];
  const lost = profileOf(fighter.sheet).vitality.total - before.vitality;
  const { day } = fighter.rules.tables.secondsIn;
  const rested = clamp(stateOf(draft).rested, 0, day) + seconds;
  const days = Math.floor(rested / day);
  if (lost > 0) setVitalityLost(fighter, draft, Math.max(0, lost - days));
  if (lost > days) stateIn(draft).rested = rested % day;
  else delete stateIn(draft).rested;
  delete stateIn(draft).defenceLost;
  delete stateIn(draft).dying;
  const after = healthOf(now);
  return [
    { label: 'VIT', detail: '1 each day', amount: after.vitality - before.vitality, ruling: 'S45' },
    { label: 'DEF', detail: 'until full', amount: after.defence - before.defence, ruling: 'S45' },
  ].filter(({ amount }) => amount > 0);
}
