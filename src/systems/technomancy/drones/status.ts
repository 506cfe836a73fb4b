import type { Sheet } from '#core/engine/sheet.ts';
import { counted } from '#core/rules/format.ts';
import type { Rules } from '#core/rules/rules.ts';
import type { WeaponStatus } from '#play/hooks.ts';
import type { LiveFighter } from '#play/live-fighter.ts';
import type { Fighter } from '#play/standing.ts';
import type { Weapon } from '#systems/gear/lines.ts';
import { choicesIn, recordIn, stateOf } from '#systems/technomancy/stored.ts';
import { attacksOfDrone } from './built-in.ts';
import type { Arm, Drone } from './drone.ts';
import { attackFigure } from './figures.ts';
import { isUnguided, type Standing, standingOf, stateOfDrone, workingDrones } from './play.ts';
import type { DroneState } from './schema.ts';
import { weaponId } from './weapons.ts';

/** Why it cannot act, if it cannot. */
function droneLock(rules: Rules, drone: Drone, now: DroneState): string | undefined {
  const { isDown, isRetreating, stance } = standingOf(rules, drone, now);
  if (isDown) return `${drone.name} is down. Repair it on its Technomancy card.`;
  if (isRetreating) return `${drone.name} is out of the fight until its shield is back.`;
  if (stance === 'stowed' && !drone.choice.played)
    return `${drone.name} is stowed. Give it orders on its Technomancy card.`;
  return undefined;
}

/** A drone on the play sheet. */
export interface LiveDrone extends Standing {
  fighter: LiveFighter;
  drone: Drone;
  now: DroneState;
  lock?: string;
}

export function liveDrone(fighter: LiveFighter, drone: Drone): LiveDrone {
  const now = stateOfDrone(stateOf(fighter.vitals), drone);
  return { fighter, drone, now, lock: droneLock(fighter.rules, drone, now), ...standingOf(fighter.rules, drone, now) };
}

interface Mounted {
  drone: Drone;
  arm: Arm;
}

const arsenals = new WeakMap<Sheet, Map<string, Mounted>>();

/** By the weapon's id. Every weapon on the play sheet asks, so it is made once. */
function arsenalOf({ rules, sheet }: Fighter): Map<string, Mounted> {
  if (!arsenals.has(sheet)) {
    const all = workingDrones(rules, choicesIn(sheet)).flatMap((drone) =>
      attacksOfDrone(rules, drone).map((arm) => ({ drone, arm })),
    );
    arsenals.set(sheet, new Map(all.map((one) => [weaponId(one.drone, one.arm), one])));
  }
  return arsenals.get(sheet)!;
}

export function droneStatus(fighter: Fighter, weapon: Weapon): WeaponStatus | undefined {
  const { rules, vitals } = fighter;
  const mounted = arsenalOf(fighter).get(weapon.id);
  if (!mounted) return undefined;
  const { drone, arm } = mounted;
  const { name, cooldown, burstShots } = arm;
  const now = stateOfDrone(stateOf(vitals), drone);
  const lock = droneLock(rules, drone, now);
  const locks = lock ? [lock] : [];
  const unguided = isUnguided(rules, drone, now) ? attackFigure(rules, drone).value : undefined;
  if (!cooldown) return { locks, unguided, burstShots };
  return {
    unguided,
    locks: now.cooldown ? [...locks, `Ready in ${counted(now.cooldown, 'round')}.`] : locks,
    use: () => ({
      note: `${drone.name} uses ${name}`,
      recipe: (draft) => void (recordIn(draft, 'drones', drone.key).cooldown = cooldown),
    }),
  };
}
