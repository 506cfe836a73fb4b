import { z } from 'zod';
import { line, list, number, prose } from '#core/character/parts.ts';
import { vitals } from '#play/vitals.ts';

/** Older events are added up into one. */
export const MOST_EVENTS = 100;

/** A character's gear by `uid`, as the version of their sheet that came `at` that time had it. */
const stock = z.looseObject({
  at: z.number(),
  lines: z.record(line, z.looseObject({ quantity: number, parted: z.number() })),
});
export type Stock = z.infer<typeof stock>;

/** A fight or a rest. What counts is the difference between `before` and `after`. */
const event = z.looseObject({
  id: line,
  at: z.number(),
  kind: z.enum(['fight', 'rest']),
  label: prose,
  before: vitals,
  after: vitals,
  stock,
  /** It keeps its place, and counts for nothing. */
  isUndone: z.boolean().optional(),
});
export type WoundEvent = z.infer<typeof event>;

/** What one of the party has been through, stored under their review's id. */
export const woundsSchema = z.looseObject({
  version: z.literal(1),
  /** Theirs, to tell it from the others in an import. */
  name: line,
  /** The earliest first. */
  events: z.array(event).max(MOST_EVENTS),
  /** The ids of those that were added up into the first. */
  folded: list(line),
});
export type Wounds = z.infer<typeof woundsSchema>;
