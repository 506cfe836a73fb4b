import type { Block } from '#core/blocks.ts';
import type { Rules } from '#core/rules/rules.ts';
import { FULL_SHEETS } from '#sheet/model/parts.ts';
import type { ShipSheet } from '#systems/machines/ship/sheet.ts';
import type { Station } from '#systems/machines/ship/stations.ts';
import { engineerBlocks } from './engineer.ts';
import { gunnerBlocks } from './gunner.ts';
import { pilotBlocks } from './pilot.ts';

type Described = Pick<Station, 'role' | 'name'> & { blocks: Block[] };

/** What the crew can do in a fight, and what a hit does, in this ship's numbers. */
export function tacticsByStation(rules: Rules, ship: ShipSheet): Described[] {
  return [
    { role: 'pilot', name: 'Pilot', blocks: pilotBlocks(rules, ship) },
    { role: 'gunner', name: 'Gunner', blocks: gunnerBlocks(rules) },
    { role: 'engineer', name: 'Engineer', blocks: engineerBlocks(rules, ship) },
  ];
}

export function tacticsBlocks(rules: Rules, ship: ShipSheet): Block[] {
  return tacticsByStation(rules, ship).flatMap(({ blocks }) =>
    blocks.map((block) => Object.assign(block, { only: FULL_SHEETS })),
  );
}
