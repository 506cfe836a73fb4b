import { createStore } from 'zustand/vanilla';
import { type CharacterSummary, summaryIn } from './storage/character-summary.ts';
import { type FoundDocument, listDocuments, unsavedDocuments } from './storage/documents.ts';

/** Why a saved character cannot be opened. */
type Fault = 'damaged' | 'newer';

/** By the stamp of the roster's entry. */
export const faults = createStore<Record<string, Fault>>(() => ({}));

export interface RosterEntry extends CharacterSummary {
  id: string;
  updatedAt: number;
  /** Differs for every version of it. */
  stamp: string;
  /** Known once the check behind the list has reached it. */
  fault?: Fault;
  /** Storage has refused its latest edits. */
  unsaved?: boolean;
}

export interface Roster {
  entries: RosterEntry[];
  /** False when the browser denies storage. */
  available: boolean;
}

function entryFor(record: FoundDocument): RosterEntry {
  const { id, writer, revision, updatedAt, isUnsaved } = record;
  const stamp = `${id}/${writer}/${revision}`;
  return { ...summaryIn(record), id, stamp, unsaved: isUnsaved, updatedAt: new Date(updatedAt).getTime() || 0 };
}

export async function readRoster(): Promise<Roster> {
  try {
    return { entries: (await listDocuments('character')).map(entryFor), available: true };
  } catch {
    return { entries: unsavedDocuments('character').map(entryFor), available: false };
  }
}
