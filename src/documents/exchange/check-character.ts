import { LIMITS } from '#core/character/limits.ts';
import { FILE_FORMAT, FILE_VERSION, isFromNewerRelease, migrate } from '#core/character/migrate.ts';
import type { Character } from '#core/character/schema.ts';
import { characterSchema } from '#systems/registry.ts';
import { BACKUP_FORMAT, IS_A_BACKUP } from './backup-format.ts';
import { CREATURE_FORMAT } from '#systems/creatures/schema.ts';
import { kindOf, type SharedKind } from './check-document.ts';
import { checkBy, isRecord, shapeFault } from './field-fault.ts';
import { writeCharacter } from './write-character.ts';

/** What was found instead, for whoever takes those too: `other` is a campaign or a pack. All are unchecked. */
export type Reading =
  | { character: Character }
  | { unreadable: string; other?: { kind: SharedKind; data: unknown }; award?: unknown; creature?: unknown };

/** Here, so that telling an award from a character does not load its schema. */
export const AWARD_FORMAT = 'beyond-science-award';

export const SIZE_LIMIT = `${LIMITS.fileBytes / 1_000_000} MB`;

export const NOT_OUR_FORMAT = {
  unreadable: `This is not a Beyond Science character file: its “format” should be “${FILE_FORMAT}”.`,
};

export function isOverSizeLimit(text: string): boolean {
  // A UTF-16 unit takes at most three bytes, so most text needs no encoding to be sure of.
  return text.length * 3 > LIMITS.fileBytes && new TextEncoder().encode(text).length > LIMITS.fileBytes;
}

/** The one judge of what a character is: for files, saved records and edits alike. */
export function checkCharacter(data: unknown): Reading {
  if (isRecord(data) && data.format === BACKUP_FORMAT) return IS_A_BACKUP;
  if (isRecord(data) && data.format === AWARD_FORMAT)
    return { unreadable: 'This is an award, not a character.', award: data };
  if (isRecord(data) && data.format === CREATURE_FORMAT)
    return { unreadable: 'This is a creature, not a character.', creature: data };
  const kind = kindOf(data);
  if (kind) return { unreadable: `This is a ${kind}, not a character.`, other: { kind, data } };
  if (!isRecord(data) || data.format !== FILE_FORMAT) return NOT_OUR_FORMAT;
  if (isFromNewerRelease(data)) {
    const versions = `file version ${Number(data.version)}; this one reads up to ${FILE_VERSION}`;
    return {
      unreadable: `This character was saved by a newer version of the app (${versions}). Update the app to open it.`,
    };
  }
  const fault = shapeFault(data, []);
  if (fault) return { unreadable: fault };

  const reading = checkBy<Character>(characterSchema, migrate(data));
  if ('unreadable' in reading) return reading;
  const character = reading.data;
  if (isOverSizeLimit(writeCharacter(character))) {
    return { unreadable: `This character would take more than ${SIZE_LIMIT} as a file, which is the limit.` };
  }
  return { character };
}
