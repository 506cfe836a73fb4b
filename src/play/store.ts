import { current } from 'immer';
import { MOST_LOGGED, MOST_UNDONE, playRecord, type PlayRecord } from './play-record.ts';
import type { Vitals } from './vitals.ts';
import { readWith } from '#documents/exchange/read-with.ts';
import { collection, type Unreadable } from '#documents/collection.ts';
import { useDocument } from '#documents/screens/use-documents.ts';

const FRESH: PlayRecord = { version: 1, vitals: {} };

/** Each is under its character's id. */
const plays = collection({ kind: 'play', read: readWith(playRecord), nameOf: () => 'Play state' });

export function usePlay(characterId: string): { data: PlayRecord } | Unreadable {
  return useDocument(plays, characterId) ?? { data: FRESH };
}

function log(draft: PlayRecord, text: string): void {
  draft.log = [{ at: Date.now(), text }, ...(draft.log ?? [])].slice(0, MOST_LOGGED);
}

export function changeVitals(characterId: string, recipe: (draft: Vitals) => void, note?: string): void {
  function change(draft: PlayRecord): void {
    const vitals = current(draft.vitals);
    recipe(draft.vitals);
    if (current(draft.vitals) !== vitals) {
      draft.undo = [{ text: note ?? 'The last change', vitals }, ...(draft.undo ?? [])].slice(0, MOST_UNDONE);
    }
    if (note) log(draft, note);
  }
  plays.change(characterId, change, FRESH);
}

/** The log keeps both the change and its undoing, so that no roll can vanish. */
export function undoVitals(characterId: string): void {
  plays.change(characterId, (draft) => {
    const last = draft.undo?.shift();
    if (!last) return;
    draft.vitals = last.vitals;
    log(draft, `Undone: ${last.text}`);
  });
}
