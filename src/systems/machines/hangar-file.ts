import { FILE_FORMAT, FILE_VERSION } from '#core/character/migrate.ts';
import type { Character } from '#core/character/schema.ts';

/** Its id is that of its step, and is stored in the roster's summaries. */
export const HANGAR = {
  id: 'hangar',
  name: 'Hangar',
  icon: 'spaceship',
  contents: 'Ships and robots',
  empty: 'There is no ship or robot here yet.',
} as const;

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
