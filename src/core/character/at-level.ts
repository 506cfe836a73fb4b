import { z } from 'zod';
import { remembered } from '#core/rules/remembered.ts';
import type { Rules } from '#core/rules/rules.ts';
import type { Character } from './schema.ts';

/** The keys of the systems' lists in a file. What they hold is had after the levels. */
export const belongingsOf = remembered(({ systems }: Rules): string[] =>
  systems
    .flatMap(({ schema }) => Object.entries(schema?.file ?? {}))
    .flatMap(([key, shape]) => (shape instanceof z.ZodOptional && shape.unwrap() instanceof z.ZodArray ? key : [])),
);

/** The character as it stood at the end of one of its levels, without what comes after the levels. */
export function atLevel(rules: Rules, character: Character, levelIndex: number): Character {
  const result: Character = { ...character, levels: character.levels?.slice(0, levelIndex + 1) };
  for (const key of [...belongingsOf(rules), 'modules']) delete result[key];
  return result;
}
