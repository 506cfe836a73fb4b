import { z } from 'zod';
import { LIMITS } from '#core/character/limits.ts';
import type { Character } from '#core/character/schema.ts';
import { homebrewPack } from '#core/rules/schema/homebrew.ts';
import { checkCharacter } from '#documents/exchange/check-character.ts';
import { isRecord, parseBy } from '#documents/exchange/field-fault.ts';

export const REVIEW_FORMAT = 'beyond-science-review';
export const REVIEW_VERSION = 1;

/** A character as it was at a moment. The character is read as its own file would be, migrations included. */
const version = z.looseObject({
  at: z.int().min(0),
  character: z.unknown().transform((data, context): Character => {
    const reading = checkCharacter(data);
    if ('character' in reading) return reading.character;
    context.addIssue({ code: 'custom', message: reading.unreadable });
    return z.NEVER;
  }),
});

const review = z.looseObject({
  format: z.literal(REVIEW_FORMAT),
  version: z.literal(REVIEW_VERSION),
  /** Its campaign's id, or `the book`. The first release's have none until the desk files them. */
  desk: z.string().optional(),
  latest: version,
  approved: version.optional(),
  /** The one before the latest, to compare with for as long as none is approved. */
  previous: version.optional(),
  /** On the latest version. */
  comment: z.string().max(LIMITS.textLength).optional(),
  /** The latest first, each with the time at which its version came. */
  earlierComments: z.array(z.looseObject({ at: z.int().min(0), text: z.string() })).optional(),
  /** Every version of the character's own homebrew entries that the GM has allowed. */
  allowed: homebrewPack.shape.entries.optional(),
  /** The ids of entries that the campaign has given up, and that the approval is not to keep. */
  refused: z.array(z.string()).optional(),
  /** The review whose character began as the same file, if this is not plainly its next version, until the GM decides. */
  heldFor: z.string().optional(),
  /** The ids that its character has had besides: the GM has said that they are one, as on a player's two devices. */
  knownIds: z.array(z.string()).optional(),
  outOfParty: z.boolean().optional(),
  /** The reviews whose characters have the same name, and are not this one. */
  distinctFrom: z.array(z.string()).optional(),
});
export type Review = z.infer<typeof review>;

export function checkReview(data: unknown): { data: Review } | { unreadable: string } {
  if (!isRecord(data)) return { unreadable: 'This review is damaged.' };
  if (Number(data.version) > REVIEW_VERSION) {
    return { unreadable: 'This review was saved by a newer version of the app. Update the app to open it.' };
  }
  return parseBy(review, data);
}
