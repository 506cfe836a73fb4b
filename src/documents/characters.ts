import type { Character } from '#core/character/schema.ts';
import { collection, type Seen } from './collection.ts';
import { type History, NO_HISTORY } from './history.ts';
import { tellPlayer } from './messages.ts';
import { summaryOf } from './sheet-of.ts';
import { readStoredCharacter } from './storage/characters.ts';
import { loadDocument } from './storage/documents.ts';
import { workingCopy, workingCopyStore } from './working-copy.ts';

async function tellOfCopy(id: string): Promise<void> {
  // There is none if the other tab had this one's edits, and built on them.
  const name = (await loadDocument(['character', id]).catch(() => undefined))?.record.summary.name;
  if (name === undefined) return;
  tellPlayer(`This character was also changed in another tab. Both are kept: this tab’s is in your list as “${name}”.`);
}

/** It is never read whole: the roster lists the summaries, and only the open character and unsaved ones are held. */
const characters = collection<Character>({
  kind: 'character',
  read(_data, whole) {
    const reading = readStoredCharacter(whole!);
    return 'character' in reading ? { data: reading.character } : reading;
  },
  nameOf: ({ name = '' }) => name,
  storedAs(character) {
    const { portrait = null, ...data } = character;
    return { data, portrait, summary: summaryOf(character) };
  },
  onConflict: (id) => void tellOfCopy(id),
});

/** Why a character is not open. `raw` is what was found, for the player to download. */
export type Absence = 'missing' | { unreadable: string; raw?: unknown; isGone?: boolean };

const NO_STORAGE = { unreadable: 'This browser is not letting the app read its saved characters.' };
const GONE =
  'It was deleted in another tab, or the browser cleared its storage. To keep it, download it and import it.';

/** Makes a character the working copy, in step with other tabs. Returns the way to close it. */
export function openCharacter(id: string, onAbsent: (why: Absence) => void): () => void {
  // If storage is cleared under an open character, this is the only copy left.
  let lastSeen: Character | undefined;
  function show({ entry, isSaved, isDenied }: Seen<Character>): void {
    if (entry && 'data' in entry) {
      const before = workingCopy();
      const character = (lastSeen = entry.data);
      const history = before?.character === character ? before.history : NO_HISTORY;
      return workingCopyStore.setState({ id, character, isSaved, history });
    }
    workingCopyStore.setState(undefined);
    if (entry) onAbsent(entry);
    else if (isDenied) onAbsent(NO_STORAGE);
    else onAbsent(lastSeen ? { unreadable: GONE, raw: lastSeen, isGone: true } : 'missing');
  }
  const stopWatching = characters.watch(id, show);
  return () => {
    stopWatching();
    workingCopyStore.setState(undefined);
  };
}

/** Stores a character that need not be open: over revision `base`, or as a new one. The promise never rejects. */
export const putCharacter = characters.put;

/** Makes this the open character's next version at once, and stores it. */
export function putWorkingCopy(character: Character, history: History): Promise<void> {
  workingCopyStore.setState({ character, history });
  return characters.put(workingCopy()!.id, character);
}
