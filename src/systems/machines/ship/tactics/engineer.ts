import type { Block, Item } from '#core/blocks.ts';
import type { Rules } from '#core/rules/rules.ts';
import { FEEDS, feedText, reroutingRules, routable, SYSTEM_NAMES, withFeed } from '#systems/machines/ship/rerouting.ts';
import type { ShipSheet } from '#systems/machines/ship/sheet.ts';

/** What a system does with power taken from it, and with power sent to it. */
export const REROUTED = { starved: 'Starved', boosted: 'Boosted' };

/** Page 37's table, for the systems that this ship has. */
function rerouting(rules: Rules, ship: ShipSheet): Item[] {
  const rows = routable(rules, ship).map((module) => ({
    id: module.uid,
    name: module.gun?.name ?? SYSTEM_NAMES[module.role]!,
    figures: FEEDS.map((feed) => ({
      id: feed,
      label: REROUTED[feed],
      text: feedText(rules, withFeed(rules, ship, module.uid, feed), module.uid, feed),
    })),
  }));
  // Identical modules share a row.
  return [...new Map(rows.map((row) => [JSON.stringify([row.name, row.figures]), row])).values()];
}

function repairs({ starships, tables }: Rules): Item[] {
  const { perSlot, most } = starships.repairs;
  const { check } = tables.workshop;
  const summary = `One try a round, with Repair: ${check + perSlot} for a breach, ${check} and ${perSlot} a slot for a module (${check + most} at most).`;
  return [{ id: 'patch', name: 'Patch', summary }];
}

export function engineerBlocks(rules: Rules, ship: ShipSheet): Block[] {
  const items = rerouting(rules, ship);
  const notes = items.length > 0 ? Object.values(reroutingRules(rules)) : [];
  return [
    { id: 'rerouting', title: 'Rerouting power', items, notes },
    { id: 'repairs', title: 'Repairs (our rule)', items: repairs(rules) },
  ];
}
