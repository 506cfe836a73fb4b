import { hint, report, unknown } from '#core/engine/problems.ts';
import { charge, type Tally } from '#core/engine/tally.ts';
import { withId } from '#core/rules/lookups.ts';
import { BRIDGE } from '#systems/technomancy/bridge.ts';
import { reportWithin } from '#systems/technomancy/faults.ts';
import { pathTo } from '#systems/technomancy/stored.ts';
import type { Technomancer } from '#systems/technomancy/technomancer.ts';
import { creditCharges, techPointsOf } from './costs.ts';
import { type Drone, droneRules, dronesOf } from './drone.ts';
import { droneFaults } from './faults.ts';

const VOUCHED = 'its price, its figures and the checks to install it';

function trust({ trusted }: Tally, { name, choice, upgrades, path }: Drone): void {
  if (choice.played) trusted.push({ text: `${name}: the character is an AI drone`, path });
  else if (choice.shop === undefined) trusted.push({ text: `${name}: built in a shop that was lent`, path });
  for (const upgrade of upgrades) trusted.push({ text: `${upgrade.name} on ${name}: ${VOUCHED}`, path: upgrade.path });
}

export function applyDrones(tally: Tally, user: Technomancer): void {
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
}
