import type { ModuleEngine } from '../../engine/optional/engine.ts';
import { joinParts } from '../../engine/optional/parts.ts';
import { applyDevices } from './devices/engine.ts';
import { applyDrones, passTimeForDrones } from './drones/engine.ts';
import { type Choices, choicesSchema, dataSchema } from './schema.ts';
import { stateIn } from './stored.ts';
import { applyTechniques, passTimeForTechniques } from './techniques/engine.ts';

export const engine: ModuleEngine<Choices> = {
  data: dataSchema,
  choices: choicesSchema,
  apply(tally, choices) {
    const parts = [applyTechniques, applyDevices, applyDrones].map((apply) => apply(tally, choices));
    return () => joinParts(parts.map((describe) => describe()));
  },
  passTime(fighter, draft, rounds, isRest) {
    const state = stateIn(draft);
    for (const pass of [passTimeForTechniques, passTimeForDrones]) pass(fighter, state, rounds, isRest);
    return [];
  },
};
