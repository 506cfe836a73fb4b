import { z } from 'zod';
import { LIMITS } from '#core/character/limits.ts';
import { amount, list, number, pick, uid } from '#core/character/parts.ts';
import { graded, id, whole } from '#core/rules/schema/common.ts';
import { wishes } from '#core/rules/schema/concepts.ts';
import { entryOf } from '#core/rules/schema/entries.ts';

export const technology = pick.extend({
  uid,
  active: z.boolean().optional(),
  source: z.enum(['new', 'used', 'crafted']).optional(),
  paid: amount.optional(),
  /** The tech points, by grade, that priced a pack's technology when it was bought, if the file's copy now differs. */
  listCost: z.array(number).max(LIMITS.listEntries).optional(),
});
export type Technology = z.infer<typeof technology>;

const entries = {
  technology: entryOf('technology', {
    slot: z.enum(['weapon', 'ammunition', 'armour', 'personal']),
    /** Narrows the weapons it fits to a category or class. */
    fits: id.optional(),
    /** Power units drawn while active (R42). */
    power: graded.optional(),
    /** Costs no credits (R40). */
    free: z.boolean().optional(),
    /** Its cost in a ship's array, where that differs (R67). */
    shipCost: graded.optional(),
    /** An item can carry more than one (R41). */
    repeats: z.boolean().optional(),
    /** One copy for each owned entry with this id or tag; on an item, for each on that item. */
    onePer: id.optional(),
    /** An item takes only one technology of the same family. */
    family: id.optional(),
  }),
};

export const schema = {
  file: { technology: list(technology) },
  entries,
  homebrew: entries,
  tables: {
    /** Credits for each tech point squared. */
    technologyPrices: z.strictObject({ new: whole, used: whole, crafted: whole }),
  },
  preferences: { technology: wishes },
};

declare module '#core/rules/schema/added.ts' {
  interface Schemas {
    technology: typeof schema;
  }
}
