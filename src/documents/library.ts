import { newInCampaign } from '#core/advice/new-in-campaign.ts';
import { newCharacter } from '#core/character/create.ts';
import type { Character } from '#core/character/schema.ts';
import type { Rules } from '#core/rules/rules.ts';
import { withPresentCrew } from '#systems/machines/known-crew.ts';
import { loadCharacter, type StoredCharacter } from './storage/characters.ts';
import { listDocuments } from './storage/documents.ts';
import { newId } from './storage/new-id.ts';
import { askToPersist } from './storage/persistence.ts';
import { putCharacter, putWorkingCopy } from './characters.ts';
import { loadCrewOf } from './crew.ts';
import { afterEdit } from './history.ts';
import { loadModulesOf, portable, rulesOf } from './rules.ts';
import { shelf, shelfReady } from './shelf.ts';
import { workingCopy } from './working-copy.ts';
import { copyName } from './summary-text.ts';

// What the roster does that needs the rules or the schema. It loads this module on demand.

export async function addCharacter(id: string, character: Character, updatedAt?: number): Promise<string> {
  askToPersist();
  await putCharacter(id, { ...character, id }, { updatedAt });
  return id;
}

/** Returns its id at once: it can be opened while it is being stored, and if it cannot be. */
export function createCharacter(character: Character): string {
  const id = newId();
  void addCharacter(id, character);
  return id;
}

export function blankCharacter(rules: Rules): Character {
  return newInCampaign(rules, newCharacter('', rules.version));
}

/** A blank character, in this browser's campaign if it has one. With several it makes none: the player must say which. */
export async function startBlank(): Promise<{ id: string; levels: number } | undefined> {
  await shelfReady;
  const [campaign, other] = shelf().campaigns;
  if (other) return undefined;
  const character = blankCharacter(rulesOf({ campaign }));
  return { id: createCharacter(character), levels: character.levels!.length };
}

/** Under a new id, so that the two are never tied, and a name that tells them apart. */
export function addCopy(character: Character): Promise<string> {
  const name = character.name && copyName(character.name);
  return addCharacter(newId(), name ? { ...character, name } : character);
}

/** The latest there is, stored or not. */
export async function findCharacter(id: string): Promise<StoredCharacter | undefined> {
  const open = workingCopy();
  // The collection knows the open character's revision.
  if (open?.id === id) return { character: open.character, revision: 0, raw: open.character };
  const stored = await loadCharacter(id);
  if (stored && 'character' in stored)
    await Promise.all([loadModulesOf, loadCrewOf].map((load) => load(stored.character)));
  return stored;
}

/** Saves `character` over what `findCharacter` gave. It is an edit like any other, so another tab's is never lost. */
export function overwriteCharacter(
  id: string,
  found: { character: Character; revision: number },
  label: string,
  character: Character,
): Promise<void> {
  const open = workingCopy();
  if (open?.id !== id) return putCharacter(id, character, { base: found.revision });
  return putWorkingCopy(character, afterEdit(open.history, { label, character: open.character }));
}

export { portable };

/** Gives every character its own latest copy of what it uses from the shelf. */
export async function renewCopies(): Promise<void> {
  for (const record of await listDocuments('character').catch(() => [])) {
    const found = await findCharacter(record.id);
    if (!found || 'unreadable' in found) continue;
    const current = portable(found.character);
    if (current !== withPresentCrew(found.character))
      await overwriteCharacter(record.id, found, 'Update the homebrew', current);
  }
}
