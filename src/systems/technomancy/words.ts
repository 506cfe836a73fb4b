import { withId } from '#core/rules/lookups.ts';
import type { Rules } from '#core/rules/rules.ts';
import { dataOf } from './schema.ts';
import { OPTION_LISTS } from './techniques/held.ts';

// Names for what a file holds in the module.

/** What an id can stand for, by the key that it is under. */
function namedUnder(rules: Rules): Map<string, { id: string; name: string }[]> {
  const { techniques, designs, workshop, drones } = dataOf(rules);
  const lists = {
    techniques,
    devices: designs.modes,
    effects: designs.effects,
    upgrades: [...workshop.madMachine.upgrades, ...drones.upgrades.kinds],
    converters: [workshop.converter],
    drones: drones.chassis,
    mind: drones.minds,
    improves: [...drones.upgrades.stats, ...drones.skills],
    fire: designs.fire,
    ...designs.parts,
    size: [...designs.parts.size, ...drones.upgrades.sizes],
    ...Object.fromEntries(OPTION_LISTS.map((list) => [list, techniques.flatMap((one) => one[list] ?? [])])),
  };
  return new Map(Object.entries(lists));
}

export function nameOfId(rules: Rules, id: string, key: string): string | undefined {
  const lists = namedUnder(rules);
  return withId([...(lists.get(key) ?? []), ...[...lists.values()].flat()], id)?.name;
}

const KEY_NAMES = new Map([
  ['purchaseDc', 'purchase DC'],
  ['key', 'label for play'],
]);

/** For the middle of a sentence, where the key alone will not do. */
export function nameOfKey(key: string): string | undefined {
  return KEY_NAMES.get(key);
}
