import { FILE_FORMAT, FILE_VERSION } from './migrate.ts';
import type { Character } from './schema.ts';

/** A draft with nothing chosen yet, at its level of creation. */
export function newCharacter(id: string, rulesVersion: number): Character {
  return { format: FILE_FORMAT, version: FILE_VERSION, id, rulesVersion, levels: [{}] };
}
