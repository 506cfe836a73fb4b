import { checkCharacter, type Reading } from '#documents/exchange/check-character.ts';
import { isRecord } from '#documents/exchange/field-fault.ts';
import { loadDocument, type WholeDocument } from './documents.ts';

export type StoredCharacter = Reading & {
  revision: number;
  /** As it was found, for rescuing one that cannot be read. */
  raw: unknown;
};

/** Reads a saved character as strictly as a file, with its portrait back in place. It writes no migration back. */
export function readStoredCharacter(whole: WholeDocument): StoredCharacter {
  const { record, portrait } = whole;
  if (!isRecord(record.data) || !Number.isInteger(record.revision)) {
    return { unreadable: 'What this browser saved of it is damaged.', revision: 0, raw: whole };
  }
  const raw = { ...record.data, id: record.id, ...(portrait !== undefined && { portrait }) };
  return { ...checkCharacter(raw), revision: record.revision, raw };
}

export async function loadCharacter(id: string): Promise<StoredCharacter | undefined> {
  const whole = await loadDocument(['character', id]);
  return whole && readStoredCharacter(whole);
}
