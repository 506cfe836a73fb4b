import type { Part } from '#core/engine/optional/parts.ts';
import { hint, report, unknown } from '#core/engine/problems.ts';
import { charge, type Tally } from '#core/engine/tally.ts';
import { counted } from '#core/rules/format.ts';
import { withId } from '#core/rules/lookups.ts';
import { BRIDGE } from '#systems/technomancy/bridge.ts';
import { reportWithin } from '#systems/technomancy/faults.ts';
import type { State } from '#systems/technomancy/schema.ts';
import { pathTo } from '#systems/technomancy/stored.ts';
import type { Describe, Technomancer } from '#systems/technomancy/technomancer.ts';
import { attacksOfDrone, builtInCard, builtInsOf } from './built-in.ts';
import { commandCards, droneCard, wreckCard } from './cards.ts';
import { creditCharges, techPointsOf } from './costs.ts';
import { type Drone, droneRules, dronesOf } from './drone.ts';
import { droneFaults } from './faults.ts';
import { passRounds, standbyOf } from './play.ts';
import { droneWeapon } from './weapons.ts';

const VOUCHED = 'its price, its figures and the checks to install it';

function trust({ trusted }: Tally, { name, choice, upgrades, path }: Drone): void {
  if (choice.played) trusted.push({ text: `${name}: the character is an AI drone`, path });
  else if (choice.shop === undefined) trusted.push({ text: `${name}: built in a shop that was lent`, path });
  for (const upgrade of upgrades) trusted.push({ text: `${upgrade.name} on ${name}: ${VOUCHED}`, path: upgrade.path });
}

function describe(tally: Tally, user: Technomancer, drones: Drone[]): Part {
  const { rules, choices } = user;
  const working = drones.filter(({ choice }) => !choice.wrecked);
  const builtIns = new Map(working.flatMap(({ chassis }) => builtInsOf(rules, chassis)).map((one) => [one.id, one]));
  const isCommanding = working.some(({ choice }) => !choice.played);
  const cards = [
    ...drones.map((drone) => (drone.choice.wrecked ? wreckCard(drone) : droneCard(user, drone))),
    ...[...builtIns.values()].map((one) => builtInCard(rules, one)),
    ...(isCommanding ? commandCards(rules, standbyOf(rules, choices, {}).most) : []),
  ];
  return {
    status: drones.length > 0 ? counted(drones.length, 'drone') : undefined,
    sections: [{ title: 'Drones', cards }],
    weapons: working.flatMap((drone) => attacksOfDrone(rules, drone).map((arm) => droneWeapon(tally, drone, arm))),
  };
}

export function applyDrones(tally: Tally, user: Technomancer): Describe {
  const { rules, choices } = user;
  const drones = dronesOf(rules, choices);
  for (const [index, { id }] of (choices.drones ?? []).entries())
    if (!withId(droneRules(rules).chassis, id))
      report(tally, pathTo('drones', index), unknown(id, 'a drone’s chassis'));

  const played = drones.find(({ choice }) => choice.played);
  if (played && tally.charges.has('credits')) {
    const message = 'An AI drone has no wealth, so whatever you have bought must be a gift that your GM allows.';
    report(tally, played.path, hint('no-effect', 'played-drone', message, { ruling: 'T69' }));
  }
  for (const drone of drones) {
    const { name, path } = drone;
    charge(tally, 'tech-points', { label: name, amount: techPointsOf(rules, drone), ruling: BRIDGE.techPoints, path });
    for (const line of creditCharges(rules, drone, drones)) charge(tally, 'credits', line);
    reportWithin(tally, path, droneFaults(user, drone, drones));
    trust(tally, drone);
  }
  return () => describe(tally, user, drones);
}

export function passTimeForDrones(state: State, rounds: number): void {
  for (const now of Object.values(state.drones ?? {})) passRounds(now, rounds);
}
