import type { Sheet } from '#core/engine/sheet.ts';
import { counted } from '#core/rules/format.ts';
import { remembered } from '#core/rules/remembered.ts';
import type { Rules } from '#core/rules/rules.ts';
import type { WeaponStatus } from '#play/hooks.ts';
import type { LiveFighter } from '#play/live-fighter.ts';
import type { Fighter } from '#play/standing.ts';
import type { Weapon } from '#systems/gear/lines.ts';
import { choicesIn, recordIn, stateOf } from '#systems/technomancy/stored.ts';
import { type Arm, attacksOfDrone, type Drone } from './drone.ts';
import { attackFigure } from './figures.ts';
import { type Standing, standingOf, stateOfDrone, workingDrones } from './play.ts';
import type { DroneState } from './schema.ts';
import { weaponId } from './weapons.ts';

/** Why it cannot act, if it cannot. */
function droneLock(
  { name, choice }: Drone,
  { stoppedBy }: DroneState,
  { isDown, isRetreating, stance }: Standing,
): string | undefined {
  if (isDown) return `${name} is down. Repair it on its Technomancy card.`;
  if (isRetreating) return `${name} is out of the fight until its shield is back.`;
  if (stance === 'stowed' && !choice.played) return `${name} is stowed. Give it orders on its Technomancy card.`;
  return stoppedBy && `${name} cannot act: ${stoppedBy}.`;
}

/** A drone as it stands in play. */
export interface LiveDrone<Owner = LiveFighter> extends Standing {
  fighter: Owner;
  drone: Drone;
  now: DroneState;
  lock?: string;
  /** It is out, and nobody lends it their Attack (T44). */
  isUnguided: boolean;
}

export function liveDrone<Owner extends Fighter>(fighter: Owner, drone: Drone): LiveDrone<Owner> {
  const now = stateOfDrone(stateOf(fighter.vitals), drone);
  const standing = standingOf(fighter.rules, drone, now);
  const isUnguided = !drone.choice.played && ['standby', 'autonomous'].includes(standing.stance);
  const hasRow = isUnguided && fighter.team !== undefined;
  const lock =
    droneLock(drone, now, standing) ??
    (hasRow ? `${drone.name} acts from its own row. Make it Active to guide it.` : undefined);
  return { ...standing, fighter, drone, now, isUnguided, lock };
}

/** By the weapon's id. Every weapon on the play sheet asks. */
const arsenalOf = remembered((rules: Rules) =>
  remembered((sheet: Sheet) => {
    const drones = workingDrones(rules, choicesIn(sheet));
    return new Map(
      drones.flatMap((drone) =>
        attacksOfDrone(rules, drone).map((arm) => [weaponId(drone, arm), { drone, arm }] as const),
      ),
    );
  }),
);

export function armStatus({ fighter, drone, now, lock, isUnguided }: LiveDrone<Fighter>, arm: Arm): WeaponStatus {
  const { name, cooldown, burstShots } = arm;
  const locks = lock ? [lock] : [];
  const unguided = isUnguided ? attackFigure(fighter.rules, drone).value : undefined;
  if (!cooldown) return { locks, unguided, burstShots };
  return {
    unguided,
    locks: now.cooldown ? [...locks, `Ready in ${counted(now.cooldown, 'round')}.`] : locks,
    use(draft) {
      recordIn(draft, 'drones', drone.key).cooldown = cooldown;
      return `${drone.name} uses ${name}`;
    },
  };
}

export function droneStatus(fighter: Fighter, weapon: Weapon): WeaponStatus | undefined {
  const mounted = arsenalOf(fighter.rules)(fighter.sheet).get(weapon.id);
  return mounted && armStatus(liveDrone(fighter, mounted.drone), mounted.arm);
}
