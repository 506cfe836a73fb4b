import { optionalSystem } from '#core/engine/optional/apply.ts';
import { joinParts } from '#core/engine/optional/parts.ts';
import { roundsOver } from '#play/time.ts';
import { converterPlay } from './devices/charges.ts';
import { applyDevices } from './devices/engine.ts';
import { devicePlay, deviceStatus, timeModifiers } from './devices/play.ts';
import { dronePlay } from './drones/commands.ts';
import { applyDrones, passTimeForDrones } from './drones/engine.ts';
import { droneStatus } from './drones/status.ts';
import { fixes, isRewrite } from './fixes.ts';
import { runDown, runningPlay } from './running.ts';
import { type Choices, choicesSchema, dataSchema } from './schema.ts';
import { stateIn } from './stored.ts';
import { techniquePlay } from './techniques/commands.ts';
import { applyTechniques, coolTechniques } from './techniques/engine.ts';
import { techniqueStatus } from './techniques/use.ts';
import { technomancerIn } from './technomancer.ts';
import { upgrade } from './upgrade.ts';
import { nameOfId, nameOfKey } from './words.ts';

export const system = optionalSystem<Choices>({
  id: 'technomancy',
  schema: { data: dataSchema.shape },
  choices: choicesSchema,
  apply(tally, choices) {
    const user = technomancerIn(tally, choices);
    const parts = [applyTechniques, applyDevices, applyDrones].map((apply) => apply(tally, user));
    return () => {
      const finished = technomancerIn(tally, choices);
      return { ...joinParts(parts.map((describe) => describe(finished))), choices };
    };
  },
  fixes,
  isRewrite,
  words: { key: nameOfKey, id: nameOfId },
  commands: [techniquePlay, runningPlay, devicePlay, converterPlay, dronePlay],
  upgrade,
  passTime(fighter, draft, span) {
    const rounds = roundsOver(fighter, span);
    const passed = span.isRest ? Infinity : rounds;
    timeModifiers(fighter, draft);
    runDown(fighter.sheet, draft, passed);
    coolTechniques(stateIn(draft), passed);
    passTimeForDrones(stateIn(draft), rounds);
    return [];
  },
  statusOf(fighter, weapon) {
    if (weapon.gearIndex !== undefined) return undefined;
    return techniqueStatus(fighter, weapon) ?? deviceStatus(fighter, weapon) ?? droneStatus(fighter, weapon);
  },
});
