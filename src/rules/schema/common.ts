import { z } from 'zod';

// Every schema loads this first. Zod would otherwise try eval, which the page's Content-Security-Policy forbids.
z.config({ jitless: true });

export const id = z
  .string()
  .regex(/^[a-z0-9]+([-.][a-z0-9]+)*$/, 'should be lower-case words joined by hyphens, such as “outer-rim”');
export const text = z.string().min(1);
export const whole = z.number().int();
export const rulingId = z.string().regex(/^[A-Z]\d+$/);

/** One figure for every grade, or a total for each grade in turn. */
export const graded = z.union([z.number(), z.array(z.number()).min(1)]);
export type Graded = z.infer<typeof graded>;

/** What everything that a player can look up has. `page` is in the pack's own book. */
export const described = {
  id,
  name: text,
  summary: text,
  page: whole.optional(),
  rulings: z.array(rulingId).optional(),
  /** The book's other spellings, for search. */
  aliases: z.array(text).optional(),
  /** A name from game-icons.net. */
  icon: id.optional(),
};

export const period = z.enum(['round', 'minute', 'hour', 'day']);

/** The stunned take no actions, and the unconscious do not defend either (R94). */
export const helplessState = z.enum(['stunned', 'unconscious']);
