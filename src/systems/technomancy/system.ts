import { optionalSystem } from '#core/engine/optional/apply.ts';
import { roundsOver } from '#play/time.ts';
import { describe, summaryOf } from './describe.ts';
import { applyUpgrades } from './devices/apply-upgrades.ts';
import { converterPlay } from './devices/charges.ts';
import { applyConverters } from './devices/converters.ts';
import { applyDevices } from './devices/engine.ts';
import { devicePlay, deviceStatus, timeModifiers } from './devices/play.ts';
import { deploys } from './drones/deployed.ts';
import { applyDrones } from './drones/engine.ts';
import { dronePlay, passRounds } from './drones/play.ts';
import { droneStatus } from './drones/status.ts';
import { fixes, isRewrite } from './fixes.ts';
import { cool, runDown, runningPlay } from './running.ts';
import { type Choices, choicesSchema, dataSchema } from './schema.ts';
import { stateIn } from './stored.ts';
import { applyTechniques } from './techniques/engine.ts';
import { techniquePlay, techniqueStatus } from './techniques/use.ts';
import { technomancerIn } from './technomancer.ts';
import { upgrade } from './upgrade.ts';
import { nameOfId, nameOfKey } from './words.ts';

export const system = optionalSystem<Choices>({
  id: 'technomancy',
  schema: { data: dataSchema.shape },
  choices: choicesSchema,
  apply(tally, choices) {
    const user = technomancerIn(tally, choices);
    for (const apply of [applyTechniques, applyUpgrades, applyConverters, applyDevices, applyDrones])
      apply(tally, user);
    return () => ({ ...summaryOf(tally, choices), choices });
  },
  describe,
  fixes,
  isRewrite,
  words: { key: nameOfKey, id: nameOfId },
  commands: [techniquePlay, runningPlay, devicePlay, converterPlay, dronePlay],
  upgrade,
  deploys,
  passTime(fighter, draft, span) {
    const rounds = roundsOver(fighter, span);
    const passed = span.isRest ? Infinity : rounds;
    timeModifiers(fighter, draft);
    runDown(fighter.sheet, draft, passed);
    const { techniques = {}, drones = {} } = stateIn(draft);
    for (const one of Object.values(techniques)) cool(one, passed);
    for (const one of Object.values(drones)) {
      passRounds(one, rounds);
      if (span.isRest) delete one.stoppedBy;
    }
    return [];
  },
  statusOf(fighter, weapon) {
    if (weapon.gearIndex !== undefined) return undefined;
    return techniqueStatus(fighter, weapon) ?? deviceStatus(fighter, weapon) ?? droneStatus(fighter, weapon);
  },
});
