import type { Character } from './schema.ts';

/** The character as it would be with its planned levels taken. */
export function withPlan({ plannedLevels = [], ...character }: Character): Character {
  return { ...character, levels: [...(character.levels?.length ? character.levels : [{}]), ...plannedLevels] };
}

/** The reverse: all but the first `counted` levels go back to being planned. */
export function withoutPlan(character: Character, counted: number): Character {
  const { levels = [] } = character;
  return { ...character, levels: levels.slice(0, counted), plannedLevels: levels.slice(counted) };
}
