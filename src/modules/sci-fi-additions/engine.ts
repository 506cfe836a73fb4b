import type { ModuleEngine } from '../../engine/optional/engine.ts';
import { joinParts } from '../../engine/optional/parts.ts';
import { applyComputers } from './computers/engine.ts';
import { passTimeForExposure } from './exposure/engine.ts';
import { applyKit, passTimeForKit } from './kit/engine.ts';
import { type Choices, choicesSchema, dataSchema } from './schema.ts';
import { stateIn } from './stored.ts';

export const engine: ModuleEngine<Choices> = {
  data: dataSchema,
  choices: choicesSchema,
  apply(tally, choices) {
    const parts = [applyKit, applyComputers].map((apply) => apply(tally, choices));
    return () => joinParts(parts.map((describe) => describe()));
  },
  passTime(fighter, draft, rounds, isRest) {
    for (const pass of [passTimeForKit, passTimeForExposure]) pass(fighter, stateIn(draft), rounds, isRest);
    return [];
  },
};
