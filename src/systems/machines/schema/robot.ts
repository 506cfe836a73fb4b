import { z } from 'zod';
import { amount, crewMember, line, list, number, numbers, pick, prose, uid } from '#core/character/parts.ts';
import { technology } from '#systems/technology/schema.ts';
import { gear } from '#systems/gear/schema.ts';

const ai = z.looseObject({
  /** The Artificial Intelligence check that it was made at. */
  check: number,
  characteristics: numbers.optional(),
  /** Points bought. */
  abilities: numbers.optional(),
  programs: list(pick),
});

export const robot = z.looseObject({
  uid,
  name: line.optional(),
  notes: prose.optional(),
  frame: line.optional(),
  /** How many of each. */
  components: numbers.optional(),
  /** What the frame and its components cost, if not the usual. */
  paid: amount.optional(),
  /** What its weapon systems and arrays hold. */
  gear: list(gear),
  technology: list(technology),
  ai: ai.optional(),
  panel: line.optional(),
  pilot: crewMember.optional(),
  builder: crewMember.optional(),
});
export type Robot = z.infer<typeof robot>;
