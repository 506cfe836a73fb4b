import type { WeaponStatus } from '../../../engine/optional/engine.ts';
import type { Fighter } from '../../../engine/play/standing.ts';
import type { Weapon } from '../../../engine/sheet.ts';
import { counted } from '../../../rules/format.ts';
import type { Rules } from '../../../rules/rules.ts';
import { choicesIn, stateIn, stateOf } from '../stored.ts';
import { builtInsOf } from './built-in.ts';
import { armsOf, type Drone } from './drone.ts';
import { attackFigure } from './figures.ts';
import { isUnguided, standingOf, stateOfDrone, workingDrones } from './play.ts';
import type { DroneState } from './schema.ts';
import { weaponId } from './weapons.ts';

/** Why it cannot act, if it cannot. */
export function droneLock(rules: Rules, drone: Drone, now: DroneState): string | undefined {
  const { isDown, isRetreating, stance } = standingOf(rules, drone, now);
  if (isDown) return `${drone.name} is down. Repair it on its Technomancy card.`;
  if (isRetreating) return `${drone.name} is out of the fight until its shield is back.`;
  if (stance === 'stowed' && !drone.choice.played)
    return `${drone.name} is stowed. Give it orders on its Technomancy card.`;
  return undefined;
}

export function droneStatus({ rules, sheet, vitals }: Fighter, weapon: Weapon): WeaponStatus | undefined {
  for (const drone of workingDrones(rules, choicesIn(sheet))) {
    const builtIn = builtInsOf(rules, drone.chassis).find(({ arm }) => arm && weaponId(drone, arm) === weapon.id);
    const arm = builtIn?.arm ?? armsOf(rules, drone).find((one) => weaponId(drone, one) === weapon.id);
    if (!arm) continue;
    const now = stateOfDrone(stateOf(vitals), drone);
    const lock = droneLock(rules, drone, now);
    const locks = lock ? [lock] : [];
    const unguided = isUnguided(rules, drone, now) ? attackFigure(rules, drone).bridged?.value : undefined;
    const status = { locks, unguided, burstShots: arm.burstShots };
    if (!builtIn?.cooldown) return status;
    const { name, cooldown } = builtIn;
    return {
      ...status,
      locks: now.cooldown ? [...locks, `Ready in ${counted(now.cooldown, 'round')}.`] : locks,
      use: () => ({
        note: `${drone.name} uses ${name}`,
        recipe(draft) {
          const state = stateIn(draft);
          state.drones = { ...state.drones, [drone.key]: { ...now, cooldown } };
        },
      }),
    };
  }
  return undefined;
}
