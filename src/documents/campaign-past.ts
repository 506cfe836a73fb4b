import { z } from 'zod';
import { isSame } from '#core/character/same.ts';
import type { Campaign } from '#core/rules/schema/campaign.ts';
import { homebrewPack, type UncheckedEntry } from '#core/rules/schema/homebrew.ts';

// What a campaign used to say. A file's revision is only its own word, so this is what tells a copy that is out of
// date from one that was doctored.

export const pastSchema = z.looseObject({
  /** Each house rule's earlier settings; `null` is the book's. */
  rules: z.array(z.tuple([z.string(), z.unknown()])),
  /** Homebrew that was changed or taken out. */
  entries: homebrewPack.shape.entries,
});
export type Past = z.infer<typeof pastSchema>;

export const NO_PAST: Past = { rules: [], entries: [] };
const MOST_REMEMBERED = 1000;

export function entriesIn(campaign: Campaign | undefined): UncheckedEntry[] {
  return (campaign?.packs ?? []).flatMap(({ entries }) => entries);
}

/** The settings of `one` that `other` does not share. */
function settingsApart(one: Campaign, other: Campaign): Past['rules'] {
  return Object.keys({ ...one.rules, ...other.rules })
    .filter((name) => !isSame(one.rules[name], other.rules[name]))
    .map((name) => [name, one.rules[name] ?? null]);
}

function addTo<Item>(list: Item[], items: Item[]): void {
  list.push(...items.filter((item) => !list.some((known) => isSame(known, item))));
  if (list.length > MOST_REMEMBERED) list.splice(0, list.length - MOST_REMEMBERED);
}

export function joinPasts(draft: Past, other: Past): void {
  addTo(draft.rules, other.rules);
  addTo(draft.entries, other.entries);
}

export function remember(draft: Past, before: Campaign, after: Campaign): void {
  const kept = new Map(entriesIn(after).map((entry) => [entry.id, entry]));
  addTo(draft.rules, settingsApart(before, after));
  addTo(
    draft.entries,
    entriesIn(before).filter((entry) => !isSame(entry, kept.get(entry.id))),
  );
}

/** Whether a file's copy of a campaign differs from it only by what the campaign itself used to say. */
export function isEarlierCopy(copy: Campaign, campaign: Campaign, { rules }: Past): boolean {
  return (
    copy.id === campaign.id &&
    settingsApart(copy, campaign).every((setting) => rules.some((known) => isSame(known, setting)))
  );
}

/** The same, for a whole campaign with its homebrew. */
export function isKnownVersion(other: Campaign, campaign: Campaign, past: Past): boolean {
  const known = [...entriesIn(campaign), ...past.entries];
  return (
    isEarlierCopy(other, campaign, past) && entriesIn(other).every((entry) => known.some((one) => isSame(one, entry)))
  );
}
