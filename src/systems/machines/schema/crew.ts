import { z } from 'zod';
import { line, numbers } from '#core/character/parts.ts';

/** A pilot, gunner or builder: the machine's owner, or someone whose figures were copied or typed in. */
export const crewMember = z.looseObject({
  owner: z.boolean().optional(),
  name: line.optional(),
  /** The character that the figures were copied from, so that they can be copied again. */
  from: line.optional(),
  /** Final totals, by value id. */
  figures: numbers.optional(),
});
export type CrewMember = z.infer<typeof crewMember>;
