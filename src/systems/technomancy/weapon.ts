import { inMetres } from '#systems/bridge/arithmetic.ts';
import type { Tally } from '#core/engine/tally.ts';
import { summed } from '#core/engine/values/sums.ts';
import { formatNumber } from '#core/rules/format.ts';
import type { Rules } from '#core/rules/rules.ts';
import type { EntryOf } from '#core/rules/schema/entries.ts';
import { newItem } from '#systems/gear/items.ts';
import type { Weapon } from '#systems/gear/lines.ts';
import type { Gear } from '#systems/gear/schema.ts';
import { weaponOf } from '#systems/gear/weapons.ts';

/** A weapon that the catalogue lacks. */
export interface Made extends Omit<EntryOf<'weapon'>, 'kind' | 'summary' | 'speed' | 'specials'> {
  /** Of its blast, in metres. */
  radius?: number;
  specials: string[];
}

export function madeWeapon(tally: Tally, { radius, specials, ...made }: Made, gear?: Partial<Gear>): Weapon {
  const all = [...specials.map((id) => ({ id })), ...(radius ? [{ id: 'blast', amount: radius }] : [])];
  const entry = { ...made, kind: 'weapon', summary: '', speed: 0, specials: all } as const;
  return weaponOf(tally, newItem(tally, entry, { id: entry.id, ...gear }), entry);
}

/** An increment that is the weapon's own, whatever its user's Perception, with a band of range penalties for each. */
export function fixedRange({ tables: { rangePenalties } }: Rules, feet: number, ruling: string): Partial<Weapon> {
  const line = { label: `${formatNumber(feet)} ft`, amount: inMetres(feet), ruling };
  const bands = rangePenalties.map((penalty, index) => ({
    upTo: index < rangePenalties.length - 1 ? inMetres(feet * (index + 1)) : undefined,
    penalty,
  }));
  return { range: summed('range', 'Range increment in metres', [line]), bands };
}
