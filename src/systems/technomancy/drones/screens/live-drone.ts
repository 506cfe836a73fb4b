import type { LiveFighter } from '#play/live-fighter.ts';
import { stateOf } from '#systems/technomancy/stored.ts';
import type { Drone } from '#systems/technomancy/drones/drone.ts';
import {
  changeDrone,
  type Outcome,
  type Standing,
  standingOf,
  stateOfDrone,
} from '#systems/technomancy/drones/play.ts';
import type { DroneState } from '#systems/technomancy/drones/schema.ts';
import { droneLock } from '#systems/technomancy/drones/status.ts';

/** A drone on the play sheet. */
export interface LiveDrone extends Standing {
  fighter: LiveFighter;
  drone: Drone;
  now: DroneState;
  /** Why it cannot act. */
  lock?: string;
  /** `act` is asked again of whatever is stored by then. */
  apply: (act: (now: DroneState) => Outcome) => void;
  set: (changes: DroneState, note: string) => void;
}

export function liveDrone(fighter: LiveFighter, drone: Drone): LiveDrone {
  const now = stateOfDrone(stateOf(fighter.vitals), drone);
  const apply: LiveDrone['apply'] = (act) =>
    fighter.change((draft) => changeDrone(draft, drone, (stored) => act(stored).next), act(now).note);
  return {
    fighter,
    drone,
    now,
    apply,
    set: (changes, note) => apply((stored) => ({ note, next: { ...stored, ...changes } })),
    lock: droneLock(fighter.rules, drone, now),
    ...standingOf(fighter.rules, drone, now),
  };
}
