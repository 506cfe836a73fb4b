import { useStore } from 'zustand';
import { useEffect, useMemo, useState } from 'react';
import { onDocumentsChange } from '#documents/storage/changes.ts';
import { loadPortrait } from '#documents/storage/documents.ts';
import { isLikelyEmpty } from '#documents/storage/first-visit.ts';
import { faults, readRoster, type Roster, type RosterEntry } from '#documents/roster.ts';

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
