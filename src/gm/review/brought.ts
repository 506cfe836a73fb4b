import { isSame } from '#core/character/same.ts';
import type { Character } from '#core/character/schema.ts';
import { withPricesKept } from '#systems/gear/list-prices.ts';
import type { Campaign } from '#core/rules/schema/campaign.ts';
import type { HomebrewPack, UncheckedEntry } from '#core/rules/schema/homebrew.ts';
import { entriesIn, type Past } from '#documents/campaign-past.ts';

// The homebrew that a file brings to a GM's desk. None of it counts until the GM allows that very version.

export interface Brought {
  entry: UncheckedEntry;
  pack: string;
  /**
   * `older` was once the GM's own entry, and `altered` is not known to have been: either way the GM's stands.
   * `changed` is unlike the one that was allowed.
   */
  state: 'new' | 'allowed' | 'changed' | 'altered' | 'older';
  /** The entry that it is unlike. */
  known?: UncheckedEntry;
}

function isAmong(entries: UncheckedEntry[], entry: UncheckedEntry): boolean {
  return entries.some((one) => one.id === entry.id && isSame(one, entry));
}

/** Whatever is the same in the GM's campaign is left out. */
export function broughtHomebrew(
  { homebrew = [] }: Character,
  campaign: Campaign | undefined,
  allowed: UncheckedEntry[],
  past: Past,
): Brought[] {
  const gms = entriesIn(campaign);
  return homebrew.flatMap(({ name: pack, entries }) =>
    entries.flatMap((entry): Brought[] => {
      const own = gms.findLast(({ id }) => id === entry.id);
      if (own && isSame(own, entry)) return [];
      if (own) return [{ entry, pack, state: isAmong(past.entries, entry) ? 'older' : 'altered', known: own }];
      if (isAmong(allowed, entry)) return [{ entry, pack, state: 'allowed' }];
      const known = allowed.findLast(({ id }) => id === entry.id);
      return [{ entry, pack, known, state: known ? 'changed' : 'new' }];
    }),
  );
}

/** What an approved character has of the homebrew that its campaign has since given up, in each of the GM's versions. */
export function keptByApproval(
  { homebrew = [] }: Character,
  campaign: Campaign | undefined,
  past: Past,
): UncheckedEntry[] {
  const used = new Set(homebrew.flatMap(({ entries }) => entries.map(({ id }) => id)));
  for (const { id } of entriesIn(campaign)) used.delete(id);
  return past.entries.filter(({ id }) => used.has(id));
}

/** The file's packs, with only the allowed entries in them. */
export function allowedPacks({ homebrew = [] }: Character, allowed: UncheckedEntry[]): HomebrewPack[] {
  return homebrew
    .map((pack) => ({ ...pack, entries: pack.entries.filter((entry) => isAmong(allowed, entry)) }))
    .filter(({ entries }) => entries.length > 0);
}

/** The file without its copies of what is, or was, the campaign's. Taking the GM's update is no choice of the player's. */
export function ownChoices(character: Character, campaign: Campaign | undefined, past: Past): Character {
  const gms = new Set([...entriesIn(campaign), ...past.entries].map(({ id }) => id));
  const homebrew = (character.homebrew ?? [])
    .map((pack) => ({ ...pack, entries: pack.entries.filter(({ id }) => !gms.has(id)) }))
    .filter(({ entries }) => entries.length > 0);
  const { campaign: copy } = character;
  return withPricesKept(character, { ...character, homebrew, campaign: copy?.id === campaign?.id ? campaign : copy });
}
