import { optionalSystem } from '#core/engine/optional/apply.ts';
import { joinParts } from '#core/engine/optional/parts.ts';
import { applyComputers } from './computers/engine.ts';
import { passTime } from './exposure/time.ts';
import { ballisticsOf, fire } from './exposure/guns.ts';
import { applyKit } from './kit/engine.ts';
import { fixes } from './kit/fixes.ts';
import { makeWhole } from './kit/health.ts';
import { profileFrom } from './kit/profile.ts';
import { raisedShield } from './kit/shields.ts';
import { type Choices, choicesSchema, dataSchema } from './schema.ts';
import { upgrade } from './upgrade.ts';
import { sciFi } from './commands.ts';
import { changing, spacerOf } from './spacer.ts';
import { stateIn } from './stored.ts';

export const system = optionalSystem<Choices>({
  id: 'sci-fi-additions',
  schema: { data: dataSchema.shape },
  choices: choicesSchema,
  apply(tally, choices) {
    const parts = [applyKit, applyComputers].map((apply) => apply(tally, choices));
    return () => ({ ...joinParts(parts.map((describe) => describe())), profile: profileFrom(tally, choices) });
  },
  fixes,
  commands: [sciFi],
  upgrade,
  passTime: (fighter, draft, span) => passTime(changing(fighter, draft), span),
  shield: (fighter) => raisedShield(spacerOf(fighter)),
  attacked(attacker, draft, { weapon, situation }) {
    if (ballisticsOf(attacker.rules, weapon.id)) fire(changing(attacker, draft), weapon.key, !!situation.fire);
  },
  woke: (draft) => makeWhole(stateIn(draft)),
});
