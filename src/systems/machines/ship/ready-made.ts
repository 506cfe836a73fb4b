import { type Ship, ship } from '#systems/machines/schema/ship.ts';
import type { Rules } from '#core/rules/rules.ts';

/** Each is flown by its owner until someone else is named. */
export function readyMadeShips(rules: Rules): { name: string; summary: string; choices: Ship }[] {
  return rules.starships.readyMade.map(({ name, summary, choices }) => ({
    name,
    summary,
    choices: ship.parse({ name, pilot: { owner: true }, ...choices }),
  }));
}
