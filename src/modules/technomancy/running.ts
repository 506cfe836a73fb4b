import { LIMITS } from '../../character/limits.ts';
import type { Vitals } from '../../character/vitals.ts';
import type { Sheet } from '../../engine/sheet.ts';
import { stateIn, stateOf, storable } from './stored.ts';
import type { Running } from './techniques/schema.ts';

// The effects of techniques and devices that run down with the rounds.

export function startRunning(draft: Vitals, running: Running): void {
  const state = stateIn(draft);
  state.running = [...(state.running ?? []), running].slice(-LIMITS.listEntries);
}

/** It runs afresh once this round is over. */
export function renewed(running: Running): Running {
  return { ...running, rounds: storable(running.rounds + Math.max(0, running.renewsFor ?? 0)) };
}

/** The `key` of each bonus and penalty that a thing of this name gives. */
export function switchesOf({ situational }: Sheet, name: string): string[] {
  return [...new Set(situational.filter(({ source, amount }) => amount && source === name).map(({ key }) => key))];
}

/** The modifiers of whatever is no longer among them are switched off. */
export function setRunning(sheet: Sheet, draft: Vitals, running: Running[]): void {
  const ended = (stateOf(draft).running ?? []).filter(({ name }) => !running.some((one) => one.name === name));
  const off = ended.flatMap(({ name }) => switchesOf(sheet, name));
  stateIn(draft).running = running;
  draft.switches &&= draft.switches.filter((key) => !off.includes(key));
}

export function runDown(sheet: Sheet, draft: Vitals, passed: number): void {
  const left = stateOf(draft).running?.flatMap((one) =>
    one.rounds > passed ? { ...one, rounds: one.rounds - passed } : [],
  );
  if (left) setRunning(sheet, draft, left);
}
