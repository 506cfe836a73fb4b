import { z } from 'zod';
import { creature } from './schema.ts';

/** Files of creatures, by any name. Ours are held to more than a GM's: no stray key, and all that a card shows. */
export const bestiarySchema = z
  .record(z.string(), z.array(z.strictObject(creature.shape).required({ tags: true, summary: true, notes: true })))
  .transform((files) => Object.values(files).flat())
  .refine((all) => new Set(all.map(({ id }) => id)).size === all.length, 'Two creatures have one id');
