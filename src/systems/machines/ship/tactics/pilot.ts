import type { Block, Item } from '#core/blocks.ts';
import { formatNumber, signed } from '#core/rules/format.ts';
import type { Rules } from '#core/rules/rules.ts';
import { present } from '#sheet/model/parts.ts';
import type { ShipSheet } from '#systems/machines/ship/sheet.ts';

/** R68. */
export function hasVectoredThrust({ frame }: ShipSheet): boolean {
  return !!(frame?.vectoredThrust ?? frame?.size.vectoredThrust);
}

function manoeuvres(rules: Rules, ship: ShipSheet): Item[] {
  const { frame, evasion, ramming } = ship;
  if (!frame) return [];
  const { trade, turns, surprisedFrom } = rules.starships;
  const { size } = frame;
  const swap = (lost: string, won: string): string =>
    `${signed(-trade.cost)} ${lost} for ${signed(trade.gain)} ${won}, up to ${trade.times} times.`;
  const checks = turns.map(({ degrees, target }) => `${target} for ${degrees}°`).join(', ');
  const evading = `Defend at ${formatNumber(evasion.total)} for a round, in which the pilot cannot fire.`;
  const rammed = `Attack with Piloting. Both ships face ${size.physicalAttack} damage for each point of movement: ${formatNumber(ramming.total)} at full speed.`;
  const turning = `Turn sharply with Piloting: ${checks}. Whoever loses a dogfight by ${surprisedFrom} is surprised.`;
  return present([
    { id: 'evasion', name: 'Evasion', summary: evading },
    { id: 'ramming', name: 'Ramming', summary: rammed },
    { id: 'broadside', name: 'Broadside', summary: swap('Defence', 'Attack') },
    { id: 'cautious', name: 'Flying cautious', summary: swap('Attack', 'Defence') },
    hasVectoredThrust(ship) && { id: 'thrust', name: 'Vectored thrust', summary: turning },
  ]);
}

export function pilotBlocks(rules: Rules, ship: ShipSheet): Block[] {
  return [{ id: 'manoeuvres', title: 'Manoeuvres', items: manoeuvres(rules, ship) }];
}
