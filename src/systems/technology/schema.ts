import { z } from 'zod';
import { LIMITS } from '#core/character/limits.ts';
import { amount, list, number, pick, uid } from '#core/character/parts.ts';

export const technology = pick.extend({
  uid,
  active: z.boolean().optional(),
  source: z.enum(['new', 'used', 'crafted']).optional(),
  paid: amount.optional(),
  /** The tech points, by grade, that priced a pack's technology when it was bought, if the file's copy now differs. */
  listCost: z.array(number).max(LIMITS.listEntries).optional(),
});
export type Technology = z.infer<typeof technology>;

export const schema = {
  file: { technology: list(technology) },
};

declare module '#core/rules/schema/added.ts' {
  interface Schemas {
    technology: typeof schema;
  }
}
