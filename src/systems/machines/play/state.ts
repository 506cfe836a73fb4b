import { z } from 'zod';
import { chaseState } from './chase/state.ts';
import { crewState } from './crew/state.ts';
import { damageState } from './damage/state.ts';
import { flyingState } from './flying/state.ts';
import { powerState } from './power/state.ts';

/** All that play does to a ship beyond what it does to anyone. */
export const shipState = z.looseObject({
  crew: crewState.optional(),
  damage: damageState.optional(),
  power: powerState.optional(),
  flying: flyingState.optional(),
  chase: chaseState.optional(),
});
export type ShipState = z.infer<typeof shipState>;
