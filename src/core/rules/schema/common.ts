import { z } from 'zod';

// Every schema loads this first. Zod would otherwise try eval, which the page's Content-Security-Policy forbids.
z.config({ jitless: true });

export const id = z
  .string()
  .regex(/^[a-z0-9]+([-.][a-z0-9]+)*$/, 'should be lower-case words joined by hyphens, such as “outer-rim”');
export const text = z.string().min(1);
export const whole = z.number().int();
export const rulingId = z.string().regex(/^[A-Z]\d+$/, 'should be a ruling’s letter and number, such as “R5”');

/** One figure for every grade, or a total for each grade in turn. */
export const graded = z.union([z.number(), z.array(z.number()).min(1)]);
export type Graded = z.infer<typeof graded>;

/** A page of the pack's own book; or `core` where that only names a thing, whose figures are in the core rules. */
const bookPage = z.union([whole, z.literal('core')]);
export type BookPage = z.infer<typeof bookPage>;

/** What everything that a player can look up has. */
export const described = {
  id,
  name: text,
  summary: text,
  page: bookPage.optional(),
  rulings: z.array(rulingId).optional(),
  /** The book's other spellings, for search. */
  aliases: z.array(text).optional(),
  /** A name from game-icons.net. */
  icon: id.optional(),
};

export const period = z.enum(['round', 'minute', 'hour', 'day']);

/** The stunned take no actions, and the unconscious do not defend either (R94). */
export const helplessState = z.enum(['stunned', 'unconscious']);
