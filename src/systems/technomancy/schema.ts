import { z } from 'zod';
import type { Rules } from '#core/rules/rules.ts';
import { id, whole } from '#core/rules/schema/common.ts';
import { deviceChoices, deviceData, deviceState } from './devices/schema.ts';
import { droneChoices, droneData, droneState } from './drones/schema.ts';
import { techniqueChoices, techniqueData, techniqueState } from './techniques/schema.ts';

const bridge = z.strictObject({
  prices: z.strictObject({ from: whole, dollars: z.array(whole).min(8) }),
  dcsPerRung: whole,
  scale: whole,
  skillPerRank: whole,
  ranksPerLevel: whole,
  skills: z.record(z.enum(['invent', 'craft', 'computerUse', 'repair', 'disableDevice', 'spot', 'bluff']), id),
});

/** Each key is a file of `rules-data/technomancy`. */
export const dataSchema = z.strictObject({ bridge, ...techniqueData, ...deviceData, ...droneData });
export type Data = z.infer<typeof dataSchema>;

/** A character file's `modules.technomancy`. */
export const choicesSchema = z.looseObject({ ...techniqueChoices, ...deviceChoices, ...droneChoices });
export type Choices = z.infer<typeof choicesSchema>;

/** The vitals' `modules.technomancy`. */
export const stateSchema = z.looseObject({ ...techniqueState, ...deviceState, ...droneState });
export type State = z.infer<typeof stateSchema>;

export function dataOf(rules: Rules): Data {
  return rules.modules.get('technomancy') as Data;
}
