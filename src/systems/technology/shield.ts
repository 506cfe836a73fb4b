import { called } from '#core/engine/grouped.ts';
import type { Tally } from '#core/engine/tally.ts';
import type { Stats } from '#core/engine/sheet.ts';
import { summed } from '#core/engine/values/sums.ts';

/** Upgrades add to these, but they come to nothing while no shield is up. */
export const SHIELD_VALUES = ['shield-life', 'shield-defence', 'shield-regeneration'];

export function hasShield(tally: Tally): boolean {
  return called(tally.holdings, 'shield').length > 0;
}

export function addShield(tally: Tally, stats: Stats): void {
  const { values } = stats;
  if (hasShield(tally)) {
    stats.shield = {
      life: values['shield-life']!,
      defence: values['shield-defence']!,
      regeneration: values['shield-regeneration']!,
    };
  } else {
    for (const id of SHIELD_VALUES) values[id] = summed(id, values[id]!.name, []);
  }
}
