import { createStore } from 'zustand/vanilla';
import type { Character } from '#core/character/schema.ts';
import type { History } from './history.ts';

/** The open character as this tab has it. */
export interface WorkingCopy {
  id: string;
  character: Character;
  isSaved: boolean;
  /** It starts afresh when another tab changes the character, so that Undo never takes back that tab's work. */
  history: History;
}

/** This file imports nothing heavy: the roster and the crash screen read it too. */
export const workingCopyStore = createStore<WorkingCopy | undefined>(() => undefined);

export const workingCopy = workingCopyStore.getState;
