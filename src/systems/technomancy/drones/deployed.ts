import type { Sheet } from '#core/engine/sheet.ts';
import { counted } from '#core/rules/format.ts';
import { withId } from '#core/rules/lookups.ts';
import { remembered } from '#core/rules/remembered.ts';
import type { Rules } from '#core/rules/rules.ts';
import type { Deploys } from '#play/deployed.ts';
import { outOfAction } from '#play/life.ts';
import { type Fighter, withVitals } from '#play/standing.ts';
import type { Condition, Vitals } from '#play/vitals.ts';
import { scaled } from '#systems/technomancy/bridge.ts';
import { choicesIn, recordIn, stateIn, stateOf } from '#systems/technomancy/stored.ts';
import { type Drone, droneRules } from './drone.ts';
import {
  refillShield,
  repair,
  rollCollapse,
  setStance,
  standingOf,
  stateOfDrone,
  workingDrones,
  wound,
} from './play.ts';
import { droneSheet } from './sheet.ts';
import { type LiveDrone, liveDrone } from './status.ts';

// A drone that is out, as a fighter in an encounter (R167).

/** The uid of the condition that shows what its record says. */
const ORDERS = 'drone-orders';

type Owner = Pick<Fighter, 'rules' | 'sheet'>;

/** A drone that is the character has their row (T69). */
const fleetUnder = remembered((rules: Rules) =>
  remembered((sheet: Sheet) =>
    workingDrones(rules, choicesIn(sheet))
      .filter(({ choice }) => !choice.played)
      .map((drone) => ({ drone, sheet: droneSheet(rules, sheet, drone) })),
  ),
);

function find({ rules, sheet }: Owner, key: string): { drone: Drone; sheet: Sheet } | undefined {
  return fleetUnder(rules)(sheet).find(({ drone }) => drone.key === key);
}

function ordersOf({ fighter, drone, now, stance, isDown, isRetreating }: LiveDrone<Fighter>, own: Vitals): Condition {
  const { rules, name: owner } = fighter;
  if (isDown) return { name: 'Shot down', state: 'unconscious', note: 'Repair it on its owner’s Technomancy card.' };
  if (isRetreating) {
    const note = `Out of the fight for ${counted(now.shieldIn ?? 1, 'round')}, until its shield is back.`;
    return { name: 'Retreating', state: 'unconscious', note };
  }
  if (stance === 'active')
    return {
      name: 'Guided',
      state: 'stunned',
      note: `Its weapons are among those of ${owner}, who attacks with them.`,
    };
  const { stances, modes } = droneRules(rules);
  const mode = stance === 'autonomous' ? (withId(modes, now.mode) ?? modes[0]!) : undefined;
  const { name, summary, holdsFire } = mode ?? withId(stances, stance)!;
  const isIdle = drone.chassis.unarmed || holdsFire === 'always' || (holdsFire && !own.takingFire);
  return {
    name: mode ? `${name} mode` : name,
    note: summary,
    ...(isIdle && { state: 'stunned' }),
    ...(mode?.initiative && { amount: scaled(rules, mode.initiative), to: 'initiative' }),
  };
}

const besidesOrders = ({ conditions = [] }: Vitals): Condition[] => conditions.filter(({ uid }) => uid !== ORDERS);

export const deploys: Deploys = {
  out(owner, shown) {
    const state = stateOf(owner.vitals);
    return fleetUnder(owner.rules)(owner.sheet)
      .map(({ drone }) => drone)
      .filter((drone) => {
        const { stance, isDown } = standingOf(owner.rules, drone, stateOfDrone(state, drone));
        return isDown ? shown.includes(drone.key) : stance !== 'stowed';
      });
  },

  sheet: (owner, key) => find(owner, key)?.sheet,

  show(owner, key, own) {
    const { drone, sheet } = find(owner, key)!;
    const live = liveDrone(owner, drone);
    const { life, shield, now } = live;
    return {
      ...own,
      lifeLost: life.total - life.left,
      shieldLost: shield.total - shield.left,
      fired: Object.fromEntries(sheet.weapons.map((one) => [one.key, owner.vitals.fired?.[one.key] ?? 0])),
      modules: { technomancy: { drones: { [key]: { ...now } } } },
      conditions: [{ uid: ORDERS, ...ordersOf(live, own) }, ...besidesOrders(own)],
    };
  },

  keep(owner, draft, key, before, after) {
    const { rules, dice } = owner;
    const drone = find(owner, key)?.drone;
    if (!drone) return;
    const { vitals } = after;
    const now = recordIn(draft, 'drones', key);
    const more = (pool: 'lifeLost' | 'shieldLost'): number => (vitals[pool] ?? 0) - (before[pool] ?? 0);
    const [life, shield] = [more('lifeLost'), more('shieldLost')];
    if (life > 0 || shield > 0)
      wound(rules, drone, now, Math.max(0, shield), Math.max(0, life), rollCollapse(rules, dice));
    if (life < 0) repair(rules, drone, now, { points: -life, collapse: rollCollapse(rules, dice) });
    if (shield < 0) now.shieldLost = Math.max(0, (now.shieldLost ?? 0) + shield);
    if (shield < 0 && !now.shieldLost) refillShield(now);

    for (const [weapon, fired] of Object.entries(vitals.fired ?? {}))
      if (fired !== before.fired?.[weapon]) draft.fired = { ...draft.fired, [weapon]: fired };
    const [was, is] = [before, vitals].map((one) => stateOfDrone(stateOf(one), drone).cooldown);
    if (is !== was) now.cooldown = is;

    const stopped = outOfAction(withVitals(after, { conditions: besidesOrders(vitals) }));
    if (stopped && now.stance) now.stoppedBy = stopped.label;
    else delete now.stoppedBy;
  },

  recall(owner, draft, key) {
    const drone = find(owner, key)?.drone;
    if (drone) setStance(owner.rules, choicesIn(owner.sheet), stateIn(draft), drone, 'stowed');
  },
};
