import { z } from 'zod';
import { amount, line } from '#core/character/parts.ts';
import { awardFile } from '#documents/exchange/award-file.ts';
import { readWith } from '#documents/exchange/read-with.ts';

const time = z.int().min(0).max(8.64e15);

/** What the GM keeps of an award. Players get `award` alone. */
const awardRecord = z.looseObject({
  version: z.literal(1),
  /** Its campaign's id, or `the book`. */
  desk: line,
  at: time,
  award: awardFile,
  /** By a share's key: the review that it is for, and what that character then added to each game's experience. */
  to: z.record(line, z.looseObject({ review: line, modifier: amount })),
  /** The encounter whose loot it gives. */
  from: line.optional(),
  /** The credits that were left over. */
  purse: amount.min(0).optional(),
  withdrawnAt: time.optional(),
});
export type AwardRecord = z.infer<typeof awardRecord>;

export const readAwardRecord = readWith(awardRecord);
