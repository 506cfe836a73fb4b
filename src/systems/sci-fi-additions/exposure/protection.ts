import { goesBy } from '#core/engine/tally.ts';
import { entryName, withId } from '#core/rules/lookups.ts';
import type { GearLine } from '#systems/gear/lines.ts';
import type { Profile } from '#systems/sci-fi-additions/kit/profile.ts';
import type { Resistance } from '#systems/sci-fi-additions/kit/schema.ts';
import type { Spacer } from '#systems/sci-fi-additions/spacer.ts';
import type { Zone } from './schema.ts';

export const NONE = 'none';

export interface Protection {
  resistance: Resistance | typeof NONE;
  /** The gear that gives it. */
  source?: string;
}

/** The suit that is worn, unless the tracker has been told of another. */
export function suitOn({ rules, data, profile, state }: Spacer): Profile['suit'] {
  if (state.suit === NONE) return undefined;
  const chosen = withId(data.kit.suits, state.suit);
  return chosen ? { ...chosen, name: entryName(rules, chosen.id), key: chosen.id } : profile.suit;
}

/** The suits that are carried and would hold air, but are not on. */
export function spareSuits({ rules, sheet, data: { kit } }: Spacer): GearLine[] {
  function seals({ id }: { id: string }): boolean {
    const entry = rules.entries.get(id);
    return !!withId(kit.suits, id) || (!!entry && goesBy(entry, kit.sealed.tag));
  }
  return sheet.gear.filter(
    (one) => one.suit && !one.worn && one.status === 'carried' && [one, ...one.technology].some(seals),
  );
}

/** As the zone says, or else the best that the suit and specialised equipment give. */
export function protectionIn(fighter: Spacer, { type, resistance: set }: Zone): Protection {
  if (set === NONE || set === 'partial' || set === 'full') return { resistance: set };
  const suit = suitOn(fighter);
  const all = [
    { resistance: suit?.resists?.[type], source: suit?.name },
    ...fighter.profile.resistances.filter((one) => one.type === type),
  ];
  for (const resistance of ['full', 'partial'] as const) {
    const found = all.find((one) => one.resistance === resistance);
    if (found) return { resistance, source: found.source };
  }
  return { resistance: NONE };
}

/** Partial resistance is no help (S6). */
export function isExposed(fighter: Spacer, zone: Zone | undefined): zone is Zone {
  return !!zone && protectionIn(fighter, zone).resistance !== 'full';
}
