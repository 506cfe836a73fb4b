import type { Dice } from '#core/engine/dice.ts';
import { readFormula, rollFormula } from '#core/engine/formula.ts';
import { allOf, counted, formatNumber } from '#core/rules/format.ts';
import { clamp, withId } from '#core/rules/lookups.ts';
import type { Rules } from '#core/rules/rules.ts';
import { commands } from '#play/command.ts';
import { type Result, roll, type Steps } from '#play/procedure.ts';
import { roundsPerMinute, scaled } from '#systems/technomancy/bridge.ts';
import { cool } from '#systems/technomancy/running.ts';
import type { Choices, State } from '#systems/technomancy/schema.ts';
import { type Act, choicesIn, handlersFor, recordIn, stateIn, storable } from '#systems/technomancy/stored.ts';
import { levelIn } from '#systems/technomancy/technomancer.ts';
import { type Drone, droneRules, dronesOf, statOf } from './drone.ts';
import { scaledStat } from './figures.ts';
import type { DroneState, Stance } from './schema.ts';

/** In life points, with the same in d20 Modern's hit points. */
interface Points {
  left: number;
  total: number;
  ownLeft: number;
  ownTotal: number;
}

export interface Standing {
  stance: Stance;
  life: Points;
  shield: Points;
  isDown: boolean;
  /** Its shield has collapsed, and it is out of the fight (T19). */
  isRetreating: boolean;
}

/** An amount of damage or repair, in the terms of either game. */
interface Amount {
  points: number;
  isOwn?: boolean;
  /** From `rollCollapse`. */
  collapse: number;
}

export function workingDrones(rules: Rules, choices: Choices): Drone[] {
  return dronesOf(rules, choices).filter(({ choice }) => !choice.wrecked);
}

function pointsOf(rules: Rules, drone: Drone, stat: 'hitPoints' | 'shield', lost = 0): Points {
  const { total } = scaledStat(rules, drone, stat);
  const left = clamp(total - lost, 0, total);
  return { left, total, ownLeft: Math.ceil(left / scaled(rules, 1)), ownTotal: statOf(rules, drone, stat).total };
}

export function standingOf(rules: Rules, drone: Drone, now: DroneState = {}): Standing {
  const life = pointsOf(rules, drone, 'hitPoints', now.lifeLost);
  const shield = pointsOf(rules, drone, 'shield', now.shieldLost);
  const stance = withId(droneRules(rules).stances, now.stance)?.id ?? 'stowed';
  const isDown = life.left === 0;
  return { stance, life, shield, isDown, isRetreating: !isDown && shield.total > 0 && shield.left === 0 };
}

/** The rounds that a shield would stay down (T19). */
export function rollCollapse(rules: Rules, dice: Dice): number {
  return rollFormula(readFormula(droneRules(rules).shield.collapsed), dice).total;
}

/** Takes points off each pool, with T19 for when the shield comes back. It returns a line for the log. */
export function wound(
  rules: Rules,
  drone: Drone,
  now: DroneState,
  toShield: number,
  toLife: number,
  collapse: number,
): string {
  const { life, shield } = standingOf(rules, drone, now);
  const [onShield, onLife] = [Math.min(shield.left, toShield), Math.min(life.left, toLife)];
  now.shieldLost = storable(shield.total - shield.left + onShield);
  now.lifeLost = storable(life.total - life.left + onLife);
  const said = [
    onShield > 0 && `shield ${formatNumber(shield.left)} → ${formatNumber(shield.left - onShield)}`,
    onLife > 0 && `life ${formatNumber(life.left)} → ${formatNumber(life.left - onLife)}`,
  ];
  if (onLife === life.left) {
    for (const key of ['shieldIn', 'wasHit', 'hijackLeft', 'stance', 'stoppedBy'] as const) delete now[key];
    said.push('it is down');
  } else if (onShield > 0 && onShield === shield.left) {
    now.shieldIn = collapse;
    delete now.wasHit;
    said.push(`it retreats for ${counted(now.shieldIn, 'round')}`);
  } else if (onShield > 0) {
    Object.assign(now, { shieldIn: droneRules(rules).shield.quietRounds, wasHit: true });
  }
  return `${drone.name} is hit: ${said.filter(Boolean).join(', ') || 'no damage'}`;
}

/** The shield first (T68). */
export function takeHit(rules: Rules, drone: Drone, now: DroneState, { points, isOwn, collapse }: Amount): string {
  const damage = isOwn ? scaled(rules, points) : points;
  const onShield = Math.min(standingOf(rules, drone, now).shield.left, damage);
  const reduction = isOwn ? scaledStat(rules, drone, 'reduction').total : 0;
  return wound(rules, drone, now, onShield, Math.max(0, damage - onShield - reduction), collapse);
}

/** A drone that was down starts to recharge its shield. */
export function repair(rules: Rules, drone: Drone, now: DroneState, { points, isOwn, collapse }: Amount): string {
  const { life, shield, isDown } = standingOf(rules, drone, now);
  const left = Math.min(life.total, life.left + (isOwn ? scaled(rules, points) : points));
  now.lifeLost = storable(life.total - left);
  if (isDown && left > 0 && shield.total > 0) now.shieldIn = collapse;
  return `${drone.name} is repaired: life ${formatNumber(life.left)} → ${formatNumber(left)}`;
}

export function refillShield(now: DroneState): void {
  for (const key of ['shieldLost', 'shieldIn', 'wasHit'] as const) delete now[key];
}

/** T38. */
export function* rollHijack(rules: Rules, { name, chassis }: Drone): Steps<Result & { rounds: number }> {
  const minutes = yield* roll('Minutes', chassis.hijacks!.minutes);
  const text = `${name} takes control of a robot for ${counted(minutes, 'minute')}`;
  return { text, rounds: minutes * roundsPerMinute(rules) };
}

export function hijackText(rules: Rules, rounds: number): string {
  if (rounds <= 0) return 'Time is up: the robot’s processor is burnt out.';
  const [minutes, rest] = [Math.floor(rounds / roundsPerMinute(rules)), rounds % roundsPerMinute(rules)];
  return `${allOf([minutes > 0 && counted(minutes, 'minute'), rest > 0 && counted(rest, 'round')].filter((part) => part !== false))} left`;
}

export function passRounds(now: DroneState, rounds: number): void {
  if (now.shieldIn !== undefined) {
    now.shieldIn -= Math.max(0, now.wasHit ? rounds - 1 : rounds);
    if (now.shieldIn <= 0) refillShield(now);
  }
  delete now.wasHit;
  cool(now, rounds);
  if (now.hijackLeft) now.hijackLeft = Math.max(0, now.hijackLeft - rounds);
}

export function stateOfDrone(state: State, { key }: Drone): DroneState {
  return state.drones?.[key] ?? {};
}

function inStance(rules: Rules, choices: Choices, state: State, stance: Stance): Drone[] {
  return workingDrones(rules, choices).filter((drone) => stateOfDrone(state, drone).stance === stance);
}

/** T17. */
export function standbyOf(rules: Rules, choices: Choices, state: State): { used: number; most: number } {
  const most = levelIn(choices, droneRules(rules).technique);
  return { used: inStance(rules, choices, state, 'standby').length, most };
}

/** Only one drone is guided: the one before goes to standby, or is stowed if that is full. Standby never overfills. */
export function setStance(rules: Rules, choices: Choices, state: State, drone: Drone, stance: Stance): void {
  function hasRoom(): boolean {
    const { used, most } = standbyOf(rules, choices, state);
    return used < most;
  }
  function set(one: Drone, to: Stance): void {
    const now = stateOfDrone(state, one);
    const { stance: _was, stoppedBy: _by, ...stowed } = now;
    state.drones = { ...state.drones, [one.key]: to === 'stowed' ? stowed : { ...now, stance: to } };
  }
  if (stance === 'standby' && !hasRoom()) return;
  const relieved =
    stance === 'active' ? inStance(rules, choices, state, 'active').filter(({ key }) => key !== drone.key) : [];
  set(drone, stance);
  for (const other of relieved) set(other, hasRoom() ? 'standby' : 'stowed');
}

const onDrone = handlersFor(({ rules, sheet }, key) =>
  workingDrones(rules, choicesIn(sheet)).find((one) => one.key === key),
);

function changingLife(change: typeof takeHit): Act<Drone, [points: number, isOwn: boolean]> {
  return ({ rules, dice }, draft, drone, points, isOwn) =>
    change(rules, drone, recordIn(draft, 'drones', drone.key), { points, isOwn, collapse: rollCollapse(rules, dice) });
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
