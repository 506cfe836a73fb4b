import type { Block } from '#core/blocks.ts';
import type { Rules } from '#core/rules/rules.ts';
import { FULL_SHEETS } from '#sheet/model/parts.ts';
import type { ShipSheet } from '#systems/machines/ship/sheet.ts';
import { engineerBlocks } from './engineer.ts';
import { gunnerBlocks } from './gunner.ts';
import { pilotBlocks } from './pilot.ts';

const STATIONS: Record<string, (rules: Rules, ship: ShipSheet) => Block[]> = {
  Pilot: pilotBlocks,
  Gunner: gunnerBlocks,
  Engineer: engineerBlocks,
};

/** What the crew can do in a fight, and what a hit does, in this ship's numbers. */
export function tacticsBlocks(rules: Rules, ship: ShipSheet): Block[] {
  return Object.values(STATIONS).flatMap((blocksOf) =>
    blocksOf(rules, ship).map((block) => Object.assign(block, { only: FULL_SHEETS })),
  );
}
