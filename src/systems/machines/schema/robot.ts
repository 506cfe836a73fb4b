import { z } from 'zod';
import { amount, line, list, number, numbers, pick, prose, uid } from '#core/character/parts.ts';
import { technology } from '#systems/technology/schema.ts';
import { gear } from '#systems/gear/schema.ts';
import { whole } from '#core/rules/schema/common.ts';
import { rows } from '#core/rules/schema/tables.ts';
import { crewMember } from './crew.ts';

const ai = z.looseObject({
  /** The Artificial Intelligence check that it was made at. */
  check: number,
  characteristics: numbers.optional(),
  /** Points bought. */
  abilities: numbers.optional(),
  programs: list(pick),
});

export const robot = z.looseObject({
  uid,
  name: line.optional(),
  notes: prose.optional(),
  frame: line.optional(),
  /** How many of each. */
  components: numbers.optional(),
  /** What the frame and its components cost, if not the usual. */
  paid: amount.optional(),
  /** What its weapon systems and arrays hold. */
  gear: list(gear),
  technology: list(technology),
  ai: ai.optional(),
  panel: line.optional(),
  pilot: crewMember.optional(),
  builder: crewMember.optional(),
});
export type Robot = z.infer<typeof robot>;

export const robotTables = z.strictObject({
  /** The DP that each Artificial Intelligence check gives an AI, in rising order. */
  minds: rows({ check: whole, points: whole }),
  /** What each mental characteristic from 1 upwards costs an AI. */
  scoreCosts: z.array(whole).min(1),
  abilityCost: whole,
  hackingPerWillpower: whole,
  /** The share of the hours that a builder needs with no mastery, one, and so on. */
  timeShares: z.array(z.number()).min(1),
  /** The checks to mend a component and lost life, the least life that a pass restores, and the hours that it takes. */
  repairs: z.strictObject({ component: whole, bodywork: whole, life: whole, hours: whole }),
});
