import { z } from 'zod';
import { line, list, number } from '../../../character/parts.ts';

const converter = z.looseObject({
  id: line,
  /** What play knows it by. */
  key: line,
  charges: number,
});
export type Converter = z.infer<typeof converter>;

const converterState = z.looseObject({ drawn: number.optional(), damaged: z.boolean().optional() });

export const deviceData = {};
export const deviceChoices = { workshop: z.looseObject({ converters: list(converter) }).optional() };
export const deviceState = { converters: z.record(line, converterState).optional() };
