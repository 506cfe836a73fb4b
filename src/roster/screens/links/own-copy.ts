import type { Character } from '#core/character/schema.ts';
import { isRecord } from '#documents/exchange/field-fault.ts';
import { listDocuments } from '#documents/storage/documents.ts';
import { newId } from '#documents/storage/new-id.ts';

export interface Relative {
  id: string;
  name: string;
}

/** The roster's characters that began as the same file as a link's: the one that it plainly is, or else those that it may be. */
export async function relativesOf(character: Character): Promise<{ same?: Relative; renamed: Relative[] }> {
  const roster = await listDocuments('character').catch(() => []);
  const origin = character.copiedFrom ?? character.id;
  const all = roster.flatMap(({ id, data }) =>
    isRecord(data) && (id === character.id || (data.copiedFrom ?? id) === origin)
      ? { id, name: typeof data.name === 'string' ? data.name : '' }
      : [],
  );
  const same = all.find(({ id }) => id === character.id) ?? all.find(({ name }) => name === (character.name ?? ''));
  return { same, renamed: same ? [] : all };
}

/**
 * A link's character as this browser is to save it: under the id of the relative that it is to meet, or else under a
 * new one, so that no GM takes it for the sender's unasked.
 */
export function asOwnCopy(character: Character, id = newId()): Character {
  if (!character.id) return character;
  const { copiedFrom: origin = character.id, ...rest } = character;
  return { ...rest, id, ...(id !== origin && { copiedFrom: origin }) };
}
