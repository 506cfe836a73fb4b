import { optionalSystem } from '#core/engine/optional/apply.ts';
import { joinParts } from '#core/engine/optional/parts.ts';
import { applyComputers } from './computers/engine.ts';
import { passTime } from './exposure/engine.ts';
import { attacked } from './exposure/guns.ts';
import { applyKit } from './kit/engine.ts';
import { makeWhole } from './kit/health.ts';
import { profileFrom } from './kit/profile.ts';
import { raisedShield } from './kit/shields.ts';
import { type Choices, choicesSchema, dataSchema } from './schema.ts';
import { upgrade } from './upgrade.ts';

export const system = optionalSystem<Choices>({
  id: 'sci-fi-additions',
  schema: { data: dataSchema.shape },
  choices: choicesSchema,
  apply(tally, choices) {
    const parts = [applyKit, applyComputers].map((apply) => apply(tally, choices));
    return () => ({ ...joinParts(parts.map((describe) => describe())), profile: profileFrom(tally, choices) });
  },
  upgrade,
  passTime,
  shield: raisedShield,
  attacked,
  woke: makeWhole,
});
