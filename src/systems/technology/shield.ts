import { called } from '#core/engine/grouped.ts';
import type { Tally } from '#core/engine/tally.ts';

/** Upgrades add to these, but they come to nothing while no shield is up. */
export const SHIELD_VALUES = ['shield-life', 'shield-defence', 'shield-regeneration'];

export function hasShield(tally: Tally): boolean {
  return called(tally.holdings, 'shield').length > 0;
}
