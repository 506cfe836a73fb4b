import type { Usable } from '#core/engine/usables.ts';
import type { Rules } from '#core/rules/rules.ts';
import type { Fighter } from '#play/standing.ts';
import { workingPieces } from './pieces.ts';

function isSpray(rules: Rules, { id }: Usable): boolean {
  return !!rules.entries
    .get(id)
    ?.effects?.some((effect) => effect.kind === 'flag' && effect.flag === 'detonates-explosives');
}

/** Whether what sets off explosives is in the air now (R129). */
export function isSpraying({ rules, sheet, vitals }: Fighter): boolean {
  return !!vitals.conditions?.some(
    ({ use }) => use !== undefined && sheet.usables.some((one) => one.key === use && isSpray(rules, one)),
  );
}

/** In credits, for all its copies. */
export function refillPriceOf(fighter: Fighter, { id, key, use }: Usable): number {
  const prices = workingPieces(fighter)
    .filter(({ entry }) => entry.id === id || entry.requires?.some((need) => 'has' in need && need.has === id))
    .map(({ entry }) => entry.refillPrice ?? 0);
  const spent = fighter.vitals.uses?.[key]?.spent ?? 0;
  return Math.max(0, ...prices) * Math.ceil(spent / (typeof use.times === 'number' ? use.times : 1));
}
