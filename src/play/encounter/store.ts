import type { Encounter } from './encounter.ts';
import { readEncounter } from './encounter-reader.ts';
import { newId } from '#documents/storage/new-id.ts';
import { collection } from '#documents/collection.ts';
import { applyChange, type Change, takeBack } from './changes.ts';

export const encounters = collection({ kind: 'encounter', read: readEncounter, nameOf: () => 'Encounter' });

/** `fresh` is for one that is not stored yet. */
export function changeEncounter(id: string, change: Change, fresh?: Encounter): void {
  const [stepId, at] = [newId(), Date.now()];
  encounters.change(id, (draft) => applyChange(draft, change, stepId, at), fresh);
}

export function undoIn(id: string, stepId: string): void {
  const at = Date.now();
  encounters.change(id, (draft) => takeBack(draft, stepId, at));
}
