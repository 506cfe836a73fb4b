import { z } from 'zod';
import { amount, line, list, number, numbers, pick, uid } from '#core/character/parts.ts';
import { technology } from '#systems/technology/schema.ts';

export const gear = pick.extend({
  uid,
  /** A short name for attachments and inbuilt weaponry to refer to. */
  key: line.optional(),
  /** The level at which it was acquired. */
  level: number.optional(),
  /** The player's own name for it. */
  name: line.optional(),
  quantity: number.optional(),
  /** Of power cells and doses: how many have ever left this line, which play needs to tell the drained from the new. */
  parted: amount.optional(),
  quality: number.optional(),
  maker: line.optional(),
  worn: z.boolean().optional(),
  status: z.enum(['carried', 'stored', 'gone']).optional(),
  paid: amount.optional(),
  /** What a pack's item was listed at when it was bought, if the file's copy of it now says otherwise. */
  listPrice: amount.optional(),
  improvements: numbers.optional(),
  /** The key of the firearm that it hangs on. */
  attachedTo: line.optional(),
  technology: list(technology),
});
export type Gear = z.infer<typeof gear>;

export const schema = {
  file: { gear: list(gear) },
};

declare module '#core/rules/schema/added.ts' {
  interface Schemas {
    gear: typeof schema;
  }
}
