import { createStore } from 'zustand/vanilla';
import type { Character } from '#core/character/schema.ts';
import type { CharacterSummary } from './storage/character-summary.ts';
import type { History } from './history.ts';

export type SaveState = 'saved' | 'saving' | 'failed';

/** A character as this tab has it, and how far storage has caught up. */
export interface WorkingCopy {
  id: string;
  character: Character;
  saveState: SaveState;
  /** These four are as in a `Draft`. */
  writer: string;
  base: number;
  revision: number;
  portraitRevision: number;
  savedRevision: number;
  /** Left out until it is edited. */
  edited?: { at: number; summary: CharacterSummary };
  /** It starts afresh when another tab changes the character, so that Undo never takes back that tab's work. */
  history: History;
}

/**
 * The open character, and any other with edits that are not stored yet, so that leaving a screen loses nothing.
 * This file imports nothing heavy: the roster and the crash screen read it too.
 */
export const workingCopies = createStore<{ copies: Map<string, WorkingCopy>; openId?: string }>(() => ({
  copies: new Map(),
}));

export function workingCopy(id = workingCopies.getState().openId): WorkingCopy | undefined {
  return id === undefined ? undefined : workingCopies.getState().copies.get(id);
}

export function putWorkingCopy(copy: WorkingCopy): void {
  workingCopies.setState(({ copies }) => ({ copies: new Map(copies).set(copy.id, copy) }));
}

export function dropWorkingCopy(id: string): void {
  workingCopies.setState(({ copies }) => ({ copies: new Map([...copies].filter(([other]) => other !== id)) }));
}

export function failedCopies(copies = workingCopies.getState().copies): WorkingCopy[] {
  return [...copies.values()].filter(({ saveState }) => saveState === 'failed');
}
