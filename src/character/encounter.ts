import { z } from 'zod';
import { line, list, number } from './parts.ts';
import { playRecord } from './play-record.ts';
import { characterSchema } from './schema.ts';
import { vitals } from './vitals.ts';

export const MOST_FIGHTERS = 60;

const face = z.int().min(0).max(100).optional();

const combatant = z.looseObject({
  id: line,
  name: line,
  side: z.enum(['party', 'opponents']),
  /** A copy, with the campaign and homebrew that it plays by. */
  character: characterSchema,
  /** The review or roster character that it was copied from. */
  from: line.optional(),
  vitals,
  /** Declared for the round, and kept for the next. The weapon is named by its `key`. */
  actions: z.int().min(1).max(100).optional(),
  weapon: line.optional(),
  ambushed: z.boolean().optional(),
  /** The initiative dice so far. */
  die: face,
  secondDie: face,
  /** Initiative as it stood when the round began. `ability` is the total before the dice. */
  settled: z
    .looseObject({
      ability: z.number(),
      total: z.number(),
      lines: list(z.looseObject({ label: z.string(), amount: z.number(), detail: z.string().optional() })).unwrap(),
    })
    .optional(),
});
export type Combatant = z.infer<typeof combatant>;

/** A fight on the GM's desk. */
export const encounterSchema = z.looseObject({
  version: z.literal(1),
  round: number,
  /** Whose turn it is. Left out while actions are being declared. */
  turn: line.optional(),
  /** In the order in which they joined. */
  fighters: z.array(combatant).max(MOST_FIGHTERS),
  log: playRecord.shape.log,
});
export type Encounter = z.infer<typeof encounterSchema>;
