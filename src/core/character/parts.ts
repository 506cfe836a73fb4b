import { z } from 'zod';
import '#core/rules/schema/common.ts';
import { LIMITS } from './limits.ts';

// What every part of a file is made of.

export const line = z.string().max(LIMITS.lineLength);
export const prose = z.string().max(LIMITS.textLength);
export const number = z.number().int().min(-LIMITS.number).max(LIMITS.number);
export const amount = z.number().int().min(-LIMITS.amount).max(LIMITS.amount);
/** A thing's own for life: see `uids.ts`. */
export const uid = line.optional();
export const numbers = z.record(line, number);

export function list<Item extends z.ZodType>(
  item: Item,
  most: number = LIMITS.listEntries,
): z.ZodOptional<z.ZodArray<Item>> {
  return z.array(item).max(most).optional();
}

const optionValue = z.union(
  [line, number, z.array(line).max(LIMITS.listEntries)],
  'should be a short text, a whole number or a list of short texts',
);

export const pick = z.looseObject({
  id: line,
  grade: number.optional(),
  options: z.record(line, optionValue).optional(),
});
