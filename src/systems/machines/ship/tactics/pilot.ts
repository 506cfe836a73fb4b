import type { Block, Item } from '#core/blocks.ts';
import { formatNumber, signed } from '#core/rules/format.ts';
import type { Rules } from '#core/rules/rules.ts';
import { present } from '#sheet/model/parts.ts';
import type { ShipSheet } from '#systems/machines/ship/sheet.ts';

function manoeuvres(rules: Rules, { frame, evasion, ramming }: ShipSheet): Item[] {
  if (!frame) return [];
  const { trade, turns } = rules.starships;
  const { size } = frame;
  const swap = (lost: string, won: string): string =>
    `${signed(-trade.cost)} ${lost} for ${signed(trade.gain)} ${won}, up to ${trade.times} times.`;
  const checks = turns.map(({ degrees, target }) => `${target} for ${degrees}°`).join(', ');
  const evading = `Defend at ${formatNumber(evasion.total)} for a round, in which the pilot cannot fire.`;
  const rammed = `Attack with Piloting. Both ships face ${size.physicalAttack} damage for each point of movement: ${formatNumber(ramming.total)} at full speed.`;
  const turning = `Turn sharply with Piloting: ${checks}.`;
  return present([
    { id: 'evasion', name: 'Evasion', summary: evading },
    { id: 'ramming', name: 'Ramming', summary: rammed },
    { id: 'broadside', name: 'Broadside', summary: swap('Defence', 'Attack') },
    { id: 'cautious', name: 'Flying cautious', summary: swap('Attack', 'Defence') },
    (frame.vectoredThrust ?? size.vectoredThrust) && { id: 'thrust', name: 'Vectored thrust', summary: turning },
  ]);
}

export function pilotBlocks(rules: Rules, ship: ShipSheet): Block[] {
  return [{ id: 'manoeuvres', title: 'Manoeuvres', items: manoeuvres(rules, ship) }];
}
