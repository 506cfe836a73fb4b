import { z } from 'zod';
import { line, numbers } from '#core/character/parts.ts';

/** One of a machine's crew, or its builder: its owner, another character, or someone typed in. */
export const crewMember = z.looseObject({
  owner: z.boolean().optional(),
  name: line.optional(),
  /** The id of the character. Where they are known, their present figures count in place of these. */
  from: line.optional(),
  /** Final totals, by value id. */
  figures: numbers.optional(),
});
export type CrewMember = z.infer<typeof crewMember>;
