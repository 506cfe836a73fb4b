import type { Character } from '#core/character/schema.ts';

/** Indented JSON that opens with what it is and ends with the portrait, the one line nobody can read. */
export function writeCharacter({ format, version, name, portrait, ...rest }: Character): string {
  return `${JSON.stringify({ format, version, name, ...rest, portrait }, null, 2)}\n`;
}
