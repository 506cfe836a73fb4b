import { commands } from '#play/command.ts';
import { roundsPerMinute } from '#systems/technomancy/bridge.ts';
import { type Act, choicesIn, handlersFor, recordIn, stateIn } from '#systems/technomancy/stored.ts';
import type { Drone } from './drone.ts';
import { refillShield, repair, rollCollapse, setStance, stateOfDrone, takeHit, workingDrones } from './play.ts';
import type { DroneState, Stance } from './schema.ts';

const onDrone = handlersFor(({ rules, sheet }, key) =>
  workingDrones(rules, choicesIn(sheet)).find((one) => one.key === key),
);

function changingLife(change: typeof takeHit): Act<Drone, [points: number, isOwn: boolean]> {
  return ({ rules, dice }, draft, drone, points, isOwn) => {
    const state = stateIn(draft);
    const amount = { points, isOwn, collapse: rollCollapse(rules, dice) };
    const { next, note } = change(rules, drone, stateOfDrone(state, drone), amount);
    state.drones = { ...state.drones, [drone.key]: next };
    return note;
  };
}

export const dronePlay = commands('drone', {
  takeHit: onDrone(changingLife(takeHit)),
  repair: onDrone(changingLife(repair)),
  set: onDrone((_, draft, { key }, changes: DroneState) => void Object.assign(recordIn(draft, 'drones', key), changes)),
  order: onDrone(({ rules, sheet }, draft, drone, stance: Stance) => {
    setStance(rules, choicesIn(sheet), stateIn(draft), drone, stance);
    return `${drone.name}: ${stance}`;
  }),
  refillShield: onDrone((_, draft, { key, name }) => {
    refillShield(recordIn(draft, 'drones', key));
    return `${name}: shield refilled`;
  }),
  passMinute: onDrone(({ rules }, draft, { key, name }) => {
    const now = recordIn(draft, 'drones', key);
    now.hijackLeft &&= Math.max(0, now.hijackLeft - roundsPerMinute(rules));
    return `${name}: a minute of control passes`;
  }),
  letGo: onDrone((_, draft, { key, name }) => {
    delete recordIn(draft, 'drones', key).hijackLeft;
    return `${name} lets go`;
  }),
});
