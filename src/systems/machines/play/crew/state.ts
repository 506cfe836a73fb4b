import { z } from 'zod';
import { list } from '#core/character/parts.ts';

const key = z.string().max(500);

/** Where a ship's crew are, if not where its file puts them. People go by their `who`. */
export const crewState = z.looseObject({
  /** By the station's id. An empty one is left to the pilot. */
  at: z.record(key, key).optional(),
  /** Those with no life points to keep whom the table has put out of action. */
  out: list(key),
});
export type CrewState = z.infer<typeof crewState>;
