import type { Character } from '#core/character/schema.ts';
import { counted } from '#core/rules/format.ts';
import { checkCreatureFile } from '#systems/creatures/file.ts';
import type { Creature } from '#systems/creatures/schema.ts';
import { type Award, checkAward } from './award-file.ts';
import { BACKUP_BYTES, BACKUP_FORMAT, BACKUP_VERSION, looksLikeBackup, type BackedUp } from './backup-format.ts';
import { checkCharacter, type Reading } from './check-character.ts';
import { checkDocument } from './check-document.ts';
import { isRecord } from './field-fault.ts';
import { decode, parseJson } from './parse-json.ts';
import { readCharacterFile } from './read-character.ts';

/** A character that was read, or a document that is carried as it is: one of another kind, or one with a `fault`. */
export type Arrival = { character: Character; updatedAt?: number } | { document: BackedUp; fault?: string };

/** What a file holds, and why any part of it had to be left out. Awards are opened, and creatures go into a pack. */
export type Contents =
  { arrivals: Arrival[]; leftOut: string[]; awards?: Award[]; creatures?: Creature[] } | { unreadable: string };

export function arrivalOf(entry: unknown): Arrival[] {
  if (!isRecord(entry) || typeof entry.kind !== 'string' || typeof entry.id !== 'string') return [];
  const { kind, id, data } = entry;
  const summary = isRecord(entry.summary) ? entry.summary : {};
  const document: BackedUp = {
    kind,
    id,
    updatedAt: Number.isSafeInteger(entry.updatedAt) ? Number(entry.updatedAt) : 0,
    summary: { ...summary, name: typeof summary.name === 'string' ? summary.name : '' },
    data,
    ...(typeof entry.portrait === 'string' && { portrait: entry.portrait }),
  };
  if (kind !== 'character') return [{ document }];
  const { portrait, updatedAt } = document;
  const reading = checkCharacter(isRecord(data) ? { ...data, id, ...(portrait !== undefined && { portrait }) } : data);
  return ['character' in reading ? { ...reading, updatedAt } : { document, fault: reading.unreadable }];
}

function checkBackup({ version, documents }: Record<string, unknown>): Contents {
  if (Number.isInteger(version) && Number(version) > BACKUP_VERSION) {
    const versions = `backup version ${Number(version)}; this one reads up to ${BACKUP_VERSION}`;
    return {
      unreadable: `This backup was made by a newer version of the app (${versions}). Update the app to restore it.`,
    };
  }
  if (version !== BACKUP_VERSION) return { unreadable: `The backup’s “version” should be ${BACKUP_VERSION}.` };
  if (!Array.isArray(documents)) return { unreadable: 'The backup’s “documents” should be a list in [ ].' };
  if (documents.length === 0) return { unreadable: 'This backup is empty.' };
  const arrivals = documents.flatMap(arrivalOf);
  const others = documents.length - arrivals.length;
  const why = `${counted(others, 'entry has', 'entries have')} no “kind” or no “id”.`;
  return { arrivals, leftOut: others > 0 ? [why] : [] };
}

function arrivalFrom(reading: Reading): Arrival | { opens: Award } | { keeps: Creature } | { unreadable: string } {
  if ('creature' in reading) {
    const checked = checkCreatureFile(reading.creature);
    return 'creature' in checked ? { keeps: checked.creature } : checked;
  }
  if ('award' in reading) {
    const checked = checkAward(reading.award);
    return 'data' in checked ? { opens: checked.data } : checked;
  }
  if ('character' in reading || !reading.other) return reading;
  const { kind, data } = reading.other;
  const checked = checkDocument(kind, data);
  if ('unreadable' in checked) return checked;
  const { id, name } = checked.data;
  return { document: { kind, id, updatedAt: Date.now(), summary: { name }, data: checked.data } };
}

async function readCharacters(file: Blob): Promise<Contents> {
  const { others = [], ...first } = await readCharacterFile(file);
  const found = [first, ...others].map(arrivalFrom);
  const leftOut = found.flatMap((one) => ('unreadable' in one ? one.unreadable : []));
  if (others.length === 0 && leftOut[0]) return { unreadable: leftOut[0] };
  const awards = found.flatMap((one) => ('opens' in one ? one.opens : []));
  const creatures = found.flatMap((one) => ('keeps' in one ? one.keeps : []));
  const arrivals = found.flatMap((one) => ('unreadable' in one || 'opens' in one || 'keeps' in one ? [] : one));
  return { arrivals, leftOut, ...(awards.length > 0 && { awards }), ...(creatures.length > 0 && { creatures }) };
}

/** A backup, or whatever `readCharacterFile` takes. One that is too large is refused before it is loaded. */
export async function readBackupOrCharacter(file: Blob): Promise<Contents> {
  if (!(await looksLikeBackup(file))) return readCharacters(file);
  if (file.size > BACKUP_BYTES) {
    return { unreadable: `The file is larger than ${BACKUP_BYTES / 1_000_000} MB, which is the limit for a backup.` };
  }
  const text = decode(new Uint8Array(await file.arrayBuffer()));
  const parsed = typeof text === 'string' ? parseJson(text, 'the backup') : text;
  if ('unreadable' in parsed) return parsed;
  const { data } = parsed;
  return isRecord(data) && data.format === BACKUP_FORMAT ? checkBackup(data) : readCharacters(file);
}
