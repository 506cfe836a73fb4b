import type { z } from 'zod';
import { remembered } from './remembered.ts';

const checkerOf = remembered((schema: z.ZodType) => {
  const check = (part: unknown): z.core.$ZodIssue | undefined => schema.safeParse(part).error?.issues[0];
  return { check, checkOnce: remembered<object, z.core.$ZodIssue | undefined>(check) };
});

/** Why stored data does not fit a schema. Every walk and card asks, so a part that can no longer change is checked once. */
export function firstIssue(schema: z.ZodType, part: unknown): z.core.$ZodIssue | undefined {
  const { check, checkOnce } = checkerOf(schema);
  return typeof part === 'object' && part && Object.isFrozen(part) ? checkOnce(part) : check(part);
}
