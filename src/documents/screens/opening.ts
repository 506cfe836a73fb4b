import { useStore } from 'zustand';
import { useEffect, useState } from 'react';
import { onDocumentsChange } from '#documents/storage/changes.ts';
import { loadCharacter } from '#documents/storage/characters.ts';
import { checkOut } from '#documents/autosave.ts';
import { dropWorkingCopy, putWorkingCopy, workingCopies, workingCopy } from '#documents/working-copies.ts';

/** `raw` is what was found, for the player to download. */
type Absence = 'missing' | { unreadable: string; raw?: unknown; isGone?: boolean };
export type Opening = 'loading' | 'ready' | Absence;

const NO_STORAGE = { unreadable: 'This browser is not letting the app read its saved characters.' };
const GONE =
  'It was deleted in another tab, or the browser cleared its storage. To keep it, download it and import it.';

/** Brings the working copy up to date with storage, unless it holds edits of its own. */
async function follow(id: string): Promise<Absence | undefined> {
  const before = workingCopy(id);
  if (before && before.saveState !== 'saved') return undefined;
  const stored = await loadCharacter(id);
  const now = workingCopy(id);
  if (workingCopies.getState().openId !== id || (now && now.revision !== before?.revision && now.edited)) {
    return undefined;
  }
  if (!stored || 'unreadable' in stored) {
    dropWorkingCopy(id);
    return stored ?? 'missing';
  }
  if (stored.revision !== now?.revision) putWorkingCopy(checkOut(id, stored.character, stored.revision));
  return undefined;
}

/** Opens a character for as long as the caller is mounted, and keeps it in step with other tabs. */
export function useOpenCharacter(id: string): Opening {
  const ready = useStore(workingCopies, ({ copies, openId }) => openId === id && copies.has(id));
  const [absent, setAbsent] = useState<{ id: string; why: Absence | undefined }>();

  useEffect(() => {
    // If storage is cleared under an open character, this is the only copy left.
    let lastSeen: unknown;
    function refresh(): void {
      lastSeen = workingCopy(id)?.character ?? lastSeen;
      follow(id).then(
        (why) =>
          setAbsent({
            id,
            why: why === 'missing' && lastSeen ? { unreadable: GONE, raw: lastSeen, isGone: true } : why,
          }),
        () => setAbsent({ id, why: NO_STORAGE }),
      );
    }
    workingCopies.setState({ openId: id });
    refresh();
    const stopListening = onDocumentsChange((from) => {
      if (from === 'elsewhere' || !workingCopy(id)) refresh();
    });
    // A conflict with a version that this release cannot read takes the working copy away.
    const stopWatching = workingCopies.subscribe((now, before) => {
      if (before.copies.has(id) && !now.copies.has(id)) refresh();
    });
    return () => {
      stopListening();
      stopWatching();
      workingCopies.setState({ openId: undefined });
      if (workingCopy(id)?.saveState === 'saved') dropWorkingCopy(id);
    };
  }, [id]);

  if (ready) return 'ready';
  return (absent?.id === id && absent.why) || 'loading';
}
