import type { Sheet } from '#core/engine/sheet.ts';
import { summed } from '#core/engine/values/sums.ts';
import { counted } from '#core/rules/format.ts';
import { remembered } from '#core/rules/remembered.ts';
import type { Rules } from '#core/rules/rules.ts';
import type { Defender } from '#play/attack/sides.ts';
import type { Actor } from '#play/command.ts';
import type { WeaponStatus } from '#play/hooks.ts';
import type { LiveFighter } from '#play/live-fighter.ts';
import type { Fighter } from '#play/standing.ts';
import type { Weapon } from '#systems/gear/lines.ts';
import { choicesIn, recordIn, stateIn, stateOf } from '#systems/technomancy/stored.ts';
import { attacksOfDrone } from './built-in.ts';
import type { Drone } from './drone.ts';
import { armourFigure, attackFigure, defenceFigure } from './figures.ts';
import { isUnguided, rollCollapse, type Standing, standingOf, stateOfDrone, takeHit, workingDrones } from './play.ts';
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

export function droneStatus(fighter: Fighter, weapon: Weapon): WeaponStatus | undefined {
  const { rules, vitals } = fighter;
  const mounted = arsenalOf(rules)(fighter.sheet).get(weapon.id);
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
    use(draft) {
      recordIn(draft, 'drones', drone.key).cooldown = cooldown;
      return `${drone.name} uses ${name}`;
    },
  };
}

/** As the target of an attack, which is applied to its owner's vitals. Its own shield takes a hit first (T68). */
export function droneDefender({ rules, vitals, dice }: Actor, drone: Drone): Defender {
  const { life, shield } = standingOf(rules, drone, stateOfDrone(stateOf(vitals), drone));
  return {
    name: drone.name,
    vitals: {},
    knacks: {},
    inPlay: (value, _as, more = []) => summed(value.id, value.name, [...value.lines, ...more]),
    value: (id) => (id === 'defence' ? defenceFigure(rules, drone, shield.left > 0).value : undefined),
    armour: () => ({ at: armourFigure(rules, drone).value!.total }),
    life: life.left + shield.left,
    takesNoCriticals: true,
    loseLife(draft, points) {
      const { next } = takeHit(rules, drone, stateOfDrone(stateOf(draft), drone), {
        points,
        collapse: rollCollapse(rules, dice),
      });
      stateIn(draft).drones = { ...stateOf(draft).drones, [drone.key]: next };
    },
  };
}
