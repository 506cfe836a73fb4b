import type { Character } from '#core/character/schema.ts';

/** An edit, and the character on the other side of it. Versions share what did not change, so they cost little. */
export interface Remembered {
  label: string;
  character: Character;
}

export interface History {
  undo: Remembered[];
  redo: Remembered[];
  /** The `merge` key of the last edit, while the next may still join it. */
  merge?: string;
}

export const NO_HISTORY: History = { undo: [], redo: [] };

const MOST_REMEMBERED = 500;

export function afterEdit(history: History, before: Remembered, merge?: string): History {
  const joins = merge !== undefined && merge === history.merge;
  return { merge, undo: joins ? history.undo : [...history.undo, before].slice(-MOST_REMEMBERED), redo: [] };
}

/** One step back or forth from `current`, if there is one. */
export function travel(
  history: History,
  way: 'undo' | 'redo',
  current: Character,
): (Remembered & { history: History }) | undefined {
  const step = history[way].at(-1);
  if (!step) return undefined;
  const back = way === 'undo' ? 'redo' : 'undo';
  const others = [...history[back], { label: step.label, character: current }];
  return { ...step, history: { ...NO_HISTORY, [way]: history[way].slice(0, -1), [back]: others } };
}
