import { FILE_FORMAT, FILE_VERSION } from './migrate.ts';
import type { Character } from './schema.ts';

/** A draft with nothing chosen yet, at its level of creation. */
export function newCharacter(id: string, rulesVersion: number): Character {
  return { format: FILE_FORMAT, version: FILE_VERSION, id, rulesVersion, levels: [{}] };
}

/** Ships and robots that belong to no character. */
export function newHangar(id: string, rulesVersion: number): Character {
  return {
    format: FILE_FORMAT,
    version: FILE_VERSION,
    id,
    rulesVersion,
    hangar: { credits: 1_000_000, techPoints: 100 },
  };
}

/** A file with a race or a class is a person, whatever else it says, so that nobody can hide their errors in a hangar. */
export function isHangar({ hangar, race, class: ownClass }: Character): boolean {
  return Boolean(hangar && !race && !ownClass);
}
