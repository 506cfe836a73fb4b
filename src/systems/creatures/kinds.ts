import { z } from 'zod';

/** What a target is made of, for the attacks that harm only some. */
export const targetKind = z.enum(['organic', 'synthetic', 'machine']);
export type TargetKind = z.infer<typeof targetKind>;
