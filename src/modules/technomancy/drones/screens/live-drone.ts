import type { LiveFighter } from '../../../../store/fighter.ts';
import { stateIn, stateOf } from '../../stored.ts';
import type { Drone } from '../drone.ts';
import { type Outcome, type Standing, standingOf, stateOfDrone } from '../play.ts';
import type { DroneState } from '../schema.ts';
import { droneLock } from '../status.ts';

/** A drone on the play sheet. */
export interface LiveDrone extends Standing {
  fighter: LiveFighter;
  drone: Drone;
  now: DroneState;
  /** Why it cannot act. */
  lock?: string;
  apply: (outcome: Outcome) => void;
}

export function liveDrone(fighter: LiveFighter, drone: Drone): LiveDrone {
  const now = stateOfDrone(stateOf(fighter.vitals), drone);
  function apply({ next, note }: Outcome): void {
    fighter.change((draft) => {
      const state = stateIn(draft);
      state.drones = { ...state.drones, [drone.key]: next };
    }, note);
  }
  return {
    fighter,
    drone,
    now,
    apply,
    lock: droneLock(fighter.rules, drone, now),
    ...standingOf(fighter.rules, drone, now),
  };
}
