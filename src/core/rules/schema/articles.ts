import { z } from 'zod';
import { described, text } from './common.ts';
import { topic } from './reference.ts';

const { id, summary, rulings, aliases } = described;

/** A topic with a page of its own in the compendium. */
const article = topic.extend({
  id,
  summary,
  rulings,
  aliases,
  /** Other pages, by their address after `/compendium/`. */
  see: z.array(text).optional(),
});
export type Article = z.infer<typeof article>;

/** Each key is one file in `rules-data/compendium`. */
export const articlesSchema = z.strictObject({ rules: z.array(article), setting: z.array(article) });
export type Articles = z.infer<typeof articlesSchema>;
