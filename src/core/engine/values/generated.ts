import type { Character } from '#core/character/schema.ts';

export const HIGHEST_GENERATED = 10;
const IN_A_DRAFT = 5;

/** A characteristic, `appearance` or `wealthRoll` as the file has it, if it does. */
export function recorded(character: Character, id: string): number | undefined {
  return id === 'appearance' || id === 'wealthRoll' ? character[id] : character.characteristics?.[id];
}

/** The same, counting what a draft still lacks as average. */
export function generated(character: Character, id: string): number {
  return recorded(character, id) ?? IN_A_DRAFT;
}
