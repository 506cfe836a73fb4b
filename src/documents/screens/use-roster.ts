import { useStore } from 'zustand';
import { useEffect, useMemo, useState } from 'react';
import { onDocumentsChange } from '#documents/storage/changes.ts';
import { summaryIn, type CharacterSummary } from '#documents/storage/character-summary.ts';
import { type FoundDocument, listDocuments, loadPortrait, unsavedDocuments } from '#documents/storage/documents.ts';
import { isLikelyEmpty } from '#documents/storage/first-visit.ts';
import { faults, type Fault } from '#documents/faults.ts';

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

async function readRoster(): Promise<Roster> {
  try {
    return { entries: (await listDocuments('character')).map(entryFor), available: true };
  } catch {
    return { entries: unsavedDocuments('character').map(entryFor), available: false };
  }
}

function useStoredRoster(): Roster | undefined {
  const [roster, setRoster] = useState<Roster | undefined>(
    isLikelyEmpty() ? { entries: [], available: true } : undefined,
  );
  useEffect(() => {
    let reading = false;
    let stale = false;
    // Changes that arrive during a read share the next one: importing many files would otherwise list them all for each.
    async function refresh(): Promise<void> {
      stale = true;
      if (reading) return;
      reading = true;
      while (stale) {
        stale = false;
        setRoster(await readRoster());
      }
      reading = false;
    }
    void refresh();
    return onDocumentsChange(() => void refresh(), ['character']);
  }, []);
  return roster;
}

/** The check loads the rules, so it lets the list paint first. */
const CHECK_AFTER_MS = 400;

function useRosterCheck(entries: RosterEntry[] | undefined): void {
  useEffect(() => {
    if (!entries?.length) return undefined;
    const checking = new AbortController();
    const timer = setTimeout(() => {
      // Without it the list only goes unmarked, and opening a character still says what is wrong.
      import('#documents/check-roster.ts').then(
        ({ checkRoster }) => checkRoster(entries, checking.signal),
        reportError,
      );
    }, CHECK_AFTER_MS);
    return () => {
      clearTimeout(timer);
      checking.abort();
    };
  }, [entries]);
}

/** Undefined while it loads. */
export function useRoster(): Roster | undefined {
  const stored = useStoredRoster();
  const found = useStore(faults);
  useRosterCheck(stored?.entries);
  return useMemo(
    () => stored && { ...stored, entries: stored.entries.map((entry) => ({ ...entry, fault: found[entry.stamp] })) },
    [stored, found],
  );
}

/** Loads after the list has painted. */
export function usePortrait({ id, stamp }: RosterEntry): string | undefined {
  const [portrait, setPortrait] = useState<string>();
  useEffect(() => {
    loadPortrait(['character', id]).then(setPortrait, () => setPortrait(undefined));
  }, [id, stamp]);
  // No schema has seen it, and anything else could be a request to another origin.
  return /^data:image\/(png|jpeg);/.test(String(portrait)) ? portrait : undefined;
}
