import type { Character } from './schema.ts';

/** The character as it stood at the end of one of its levels, without what comes after the levels. */
export function atLevel(character: Character, levelIndex: number): Character {
  const {
    gear: _gear,
    technology: _technology,
    ships: _ships,
    robots: _robots,
    modules: _modules,
    ...rest
  } = character;
  return { ...rest, levels: character.levels?.slice(0, levelIndex + 1) };
}
