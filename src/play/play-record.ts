import { z } from 'zod';
import { list, prose } from '#core/character/parts.ts';
import { vitals } from './vitals.ts';

export const MOST_LOGGED = 200;
export const MOST_UNDONE = 20;

/** A character's state in play. It is stored apart from the build, under the same id. */
export const playRecord = z.looseObject({
  version: z.literal(1),
  vitals,
  /** The latest first. */
  log: list(z.looseObject({ at: z.number(), text: prose })),
  /** The vitals before each of the last few changes, the latest first. */
  undo: list(z.looseObject({ text: prose, vitals })),
});
export type PlayRecord = z.infer<typeof playRecord>;
export type Log = NonNullable<PlayRecord['log']>;
