import { freeze } from 'immer';
import type { Character } from '#core/character/schema.ts';
import { onDocumentsChange } from './storage/changes.ts';
import { loadCharacter } from './storage/characters.ts';
import { saveDocument } from './storage/documents.ts';
import { asCopy, type Draft } from './storage/draft.ts';
import { noteDraft } from './storage/journal.ts';
import { newId } from './storage/new-id.ts';
import { NO_HISTORY } from './history.ts';
import { tellPlayer } from './messages.ts';
import { summaryOf } from './sheet-of.ts';
import {
  dropWorkingCopy,
  failedCopies,
  putWorkingCopy,
  workingCopies,
  workingCopy,
  type WorkingCopy,
} from './working-copies.ts';

/** The ids with a write under way. One at a time each, so that a burst of keys on slow storage makes no queue. */
const writing = new Set<string>();

/** Starts a new run of edits from a stored revision; 0 for a character that is not stored yet. */
export function checkOut(id: string, character: Character, revision: number): WorkingCopy {
  return {
    id,
    character: freeze(character, true),
    saveState: 'saved',
    writer: newId(),
    base: revision,
    revision,
    portraitRevision: revision === 0 ? 1 : 0,
    savedRevision: revision,
    history: NO_HISTORY,
  };
}

function draftOf(copy: WorkingCopy): Draft {
  const { id, writer, base, revision, portraitRevision, edited } = copy;
  const { portrait = null, ...data } = copy.character;
  const { at: updatedAt, summary } = edited!;
  return { kind: 'character', id, writer, base, revision, portraitRevision, updatedAt, summary, data, portrait };
}

/** After a conflict this tab's edits are safe in a copy, and the tab follows the original again. */
async function followOriginal(saved: WorkingCopy): Promise<void> {
  const stored = await loadCharacter(saved.id);
  if (workingCopy(saved.id)?.revision !== saved.revision) return;
  if (stored && 'character' in stored) putWorkingCopy(checkOut(saved.id, stored.character, stored.revision));
  else dropWorkingCopy(saved.id);
  const { name } = asCopy(draftOf(saved)).summary;
  tellPlayer(`This character was also changed in another tab. Both are kept: this tab’s is in your list as “${name}”.`);
}

async function writeOnce(copy: WorkingCopy): Promise<void> {
  const result = await saveDocument(draftOf(copy));
  if (result === 'unsaved') throw new Error('Storage refused it.');
  if (result === 'conflict') await followOriginal(copy);
  const latest = workingCopy(copy.id);
  if (latest?.writer !== copy.writer) return;
  const saveState = latest.revision === copy.revision ? 'saved' : 'saving';
  putWorkingCopy({ ...latest, savedRevision: copy.revision, saveState });
  if (saveState === 'saved' && workingCopies.getState().openId !== copy.id) dropWorkingCopy(copy.id);
}

async function writeUntilSaved(id: string): Promise<void> {
  if (writing.has(id)) return;
  writing.add(id);
  try {
    for (let copy = workingCopy(id); copy && copy.saveState !== 'saved'; copy = workingCopy(id)) await writeOnce(copy);
  } catch {
    const copy = workingCopy(id);
    if (copy) putWorkingCopy({ ...copy, saveState: 'failed' });
  } finally {
    writing.delete(id);
  }
}

/** As `keep`, for the player's own edit, which the file dates. */
export function commit(before: WorkingCopy, character: Character): Promise<void> {
  return keep(before, freeze({ ...character, editedAt: Date.now() }));
}

/** Makes this the copy's next revision at once, and stores it. The promise never rejects: see `saveState`. */
export function keep(before: WorkingCopy, character: Character, at = Date.now()): Promise<void> {
  const revision = before.revision + 1;
  const copy: WorkingCopy = {
    ...before,
    character,
    revision,
    portraitRevision: character.portrait === before.character.portrait ? before.portraitRevision : revision,
    // "Not saved" stays up until a save works, rather than flicker with every key.
    saveState: before.saveState === 'failed' ? 'failed' : 'saving',
    edited: { at, summary: summaryOf(character) },
  };
  noteDraft(draftOf(copy), { isPortraitStored: copy.portraitRevision <= copy.savedRevision });
  putWorkingCopy(copy);
  return writeUntilSaved(copy.id);
}

// The journal tries again by itself, and this hears that it worked.
onDocumentsChange(() => {
  for (const { id } of failedCopies()) void writeUntilSaved(id);
});
