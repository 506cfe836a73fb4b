import { rulesUnder } from '#core/rules/campaign.ts';
import type { Rules } from '#core/rules/rules.ts';
import type { Campaign } from '#core/rules/schema/campaign.ts';
import { forPlayers, type HomebrewPack, type UncheckedEntry } from '#core/rules/schema/homebrew.ts';
import type { Pack } from '#core/rules/schema/pack.ts';
import type { Character } from './schema.ts';

// Whose rules a character plays by: the viewer's campaign, then an installed pack, then the copy in its own file.

/** The campaigns and packs that the viewer has. */
export interface Shelf {
  campaigns: Campaign[];
  packs: HomebrewPack[];
}

export const EMPTY_SHELF: Shelf = { campaigns: [], packs: [] };

/** The parts of a file that say which rules it plays by. */
export type Carried = Pick<Character, 'campaign' | 'homebrew' | 'modules'>;

export function campaignFor({ campaign: carried }: Carried, shelf: Shelf): Campaign | undefined {
  return shelf.campaigns.find(({ id }) => id === carried?.id) ?? carried;
}

/** Whether the file has anything from a module besides its switch. */
export function hasChoicesIn({ modules }: Carried, id: string): boolean {
  return Object.keys(modules?.[id] ?? {}).some((key) => key !== 'on');
}

/** `book` must have the packs of the modules that are on. */
export function rulesFor(book: Pack[], character: Carried, shelf: Shelf): Rules {
  const { homebrew = [] } = character;
  const campaign = campaignFor(character, shelf);
  // In a campaign, the GM says which packs are on offer.
  const installed = shelf.packs.filter(({ id }) => !campaign || homebrew.some((pack) => pack.id === id));
  return rulesUnder(book, campaign, [...homebrew, ...installed]);
}

/** The entries that the text names, and those that they name in turn. */
export function namedIn(text: string, entries: UncheckedEntry[]): UncheckedEntry[] {
  const named = entries.filter(({ id }) => text.includes(JSON.stringify(id)));
  const others = entries.filter((entry) => !named.includes(entry));
  return named.length > 0 ? [...named, ...namedIn(JSON.stringify(named), others)] : [];
}

function usedHomebrew(rules: Rules, { campaign: _campaign, homebrew = [], ...choices }: Character): HomebrewPack[] {
  // The rules list the file's own copies first.
  const sources = rules.homebrew.slice(homebrew.length).filter(({ entries }) => entries.length > 0);
  // An older pack on the shelf is obeyed, but must not overwrite what may be the only copy of a newer one.
  // The campaign's is the GM's word, and always does.
  const rank = (pack: HomebrewPack): number =>
    rules.campaign?.packs?.includes(pack) ? Number.MAX_VALUE : pack.revision;
  const packs = [...homebrew, ...sources].toSorted((a, b) => rank(a) - rank(b));
  const latest = [...new Map(packs.flatMap(({ entries }) => entries).map((entry) => [entry.id, entry])).values()];
  const elsewhere = new Set(sources.flatMap(({ entries }) => entries.map(({ id }) => id)));
  // What is nowhere but in the file stays there, used or not.
  const onlyHere = latest.filter(({ id }) => !elsewhere.has(id));
  const kept = new Set([...onlyHere, ...namedIn(JSON.stringify([choices, onlyHere]), latest)]);
  const isIn = (pack: HomebrewPack, { id }: UncheckedEntry): boolean =>
    packs.findLast(({ entries }) => entries.some((entry) => entry.id === id))?.id === pack.id;
  return [...new Map(packs.map((pack) => [pack.id, pack])).values()]
    .map((pack) => ({ ...forPlayers(pack), entries: latest.filter((entry) => kept.has(entry) && isIn(pack, entry)) }))
    .filter(({ entries }) => entries.length > 0);
}

/** A campaign as a character carries it. Its packs are only named: what is used of them travels as `homebrew`. */
export function carriedCopy({ packs, ...campaign }: Campaign): Campaign {
  return { ...campaign, ...(packs && { packs: packs.map((pack) => ({ ...forPlayers(pack), entries: [] })) }) };
}

/** The character with its copies brought up to `rulesFor` it. It is the same object if they already are. */
export function withOwnRules(rules: Rules, character: Character): Character {
  const { campaign: before, homebrew: hadBefore, ...rest } = character;
  // Whatever the revisions: a player's own edits raise them too, and the copy says what the character was built under.
  const campaign = before && rules.campaign?.id === before.id ? carriedCopy(rules.campaign) : before;
  const homebrew = rules.homebrew.length > 0 ? usedHomebrew(rules, character) : [];
  if (JSON.stringify([campaign, homebrew]) === JSON.stringify([before, hadBefore ?? []])) return character;
  return { ...rest, ...(campaign && { campaign }), ...(homebrew.length > 0 && { homebrew }) };
}
