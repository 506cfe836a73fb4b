import { current } from 'immer';
import { type Encounter, MOST_STEPS, type UndoStep } from './encounter.ts';
import { LIMITS } from '#core/character/limits.ts';
import { MOST_LOGGED } from '#play/play-record.ts';

/** One thing that the GM does, which Undo takes back whole. */
export interface Change {
  /** What Undo calls it, if not its first line in the log. */
  label?: string;
  /** Changes in a row that share this are taken back as one, as the digits of a die are. */
  merge?: string;
  /** Returns its lines for the log. It is run again if another tab was quicker, so its dice are rolled beforehand. */
  recipe: (draft: Encounter) => string[] | undefined;
}

export type Act = (change: Change) => void;

const fitted = (text: string): string => text.slice(0, LIMITS.textLength);

function log(draft: Encounter, lines: string[], at: number): void {
  const added = lines.map((text) => ({ at, text: fitted(text) })).toReversed();
  if (added.length > 0) draft.log = [...added, ...(draft.log ?? [])].slice(0, MOST_LOGGED);
}

/** Only what changed is kept, since each fighter holds a whole character. */
function wayBack(before: Encounter, after: Encounter): Pick<UndoStep, 'round' | 'turn' | 'fighters' | 'log'> {
  const fighters = before.fighters.map((entry) => {
    const now = after.fighters.find(({ id }) => id === entry.id);
    if (now === entry) return entry.id;
    const { character, ...state } = entry;
    return now?.character === character ? state : entry;
  });
  return { round: before.round, turn: before.turn, fighters, ...(after.log !== before.log && { log: before.log }) };
}

/** The one way in which an encounter changes, so that every change can be undone. */
export function applyChange(draft: Encounter, { label, merge, recipe }: Change, id: string, at: number): void {
  const before = current(draft);
  const lines = recipe(draft) ?? [];
  const after = current(draft);
  if (after === before && lines.length === 0) return;
  log(draft, lines, at);
  if (merge !== undefined && merge === before.undo?.[0]?.merge) return;
  const step = { id, label: fitted(label ?? lines[0] ?? 'The last change'), merge, ...wayBack(before, after) };
  draft.undo = [step, ...(before.undo ?? [])].slice(0, MOST_STEPS);
}

/** Only if this is still the last change. The log keeps both it and its undoing, so that no roll can vanish. */
export function takeBack(draft: Encounter, stepId: string, at: number): void {
  const { fighters, undo: [step, ...earlier] = [] } = current(draft);
  if (step?.id !== stepId) return;
  draft.fighters = step.fighters.flatMap((was) => {
    const now = fighters.find(({ id }) => id === (typeof was === 'string' ? was : was.id));
    if (typeof was === 'string') return now ?? [];
    const character = was.character ?? now?.character;
    return character ? { ...was, character } : [];
  });
  Object.assign(draft, { round: step.round, turn: step.turn, undo: earlier }, step.log && { log: step.log });
  log(draft, [`Undone: ${step.label}`], at);
}
