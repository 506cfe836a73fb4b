import type { Character } from '../../character/schema.ts';
import { isRecord } from '../../exchange/field-fault.ts';
import { listDocuments } from '../../storage/documents.ts';
import { newId } from '../../storage/new-id.ts';

/**
 * A link's character as this browser is to save it. It gets an id of its own, so that no GM takes it for the sender's.
 * If the roster has this character, or a copy or the original of it under the same name, it gets that one's, and meets it.
 */
export async function asOwnCopy(character: Character): Promise<Character> {
  const roster = await listDocuments('character').catch(() => []);
  if (!character.id || roster.some(({ id }) => id === character.id)) return character;
  const origin = character.copiedFrom ?? character.id;
  const kin = roster.find(
    ({ id, data }) => isRecord(data) && (data.copiedFrom ?? id) === origin && data.name === character.name,
  );
  const { copiedFrom: _earlier, ...rest } = character;
  const id = kin?.id ?? newId();
  return { ...rest, id, ...(id !== origin && { copiedFrom: origin }) };
}
