import type { System } from '#core/system.ts';
import { faultsOfItem } from './check-packs.ts';
import { type EntryFault, readEntry } from './homebrew-shape.ts';
import { wordsFor } from './lookups.ts';
import { contentsOf, mergePacks, type Rules } from './rules.ts';
import type { HomebrewEntry, HomebrewPack, UncheckedEntry } from './schema/homebrew.ts';
import type { Pack } from './schema/pack.ts';
import { oneLine } from './format.ts';

export const DEFAULT_ICON = 'ringed-planet';

/** The emblems that homebrew can have: the icon sprite holds no others. */
export function emblemsIn(book: Pack[]): string[] {
  return [...new Set([DEFAULT_ICON, ...book.flatMap(contentsOf).flatMap(({ icon }) => icon ?? [])])];
}

/** As players see it: it cites no page of the book, and a race or class always has an emblem. */
function asShown(emblems: string[], { page: _page, icon, ...entry }: HomebrewEntry): HomebrewEntry {
  if (icon && emblems.includes(icon)) return { ...entry, icon };
  return entry.kind === 'race' || entry.kind === 'class' ? { ...entry, icon: DEFAULT_ICON } : entry;
}

/** The prefix keeps homebrew from ever taking the place of one of the book's entries. */
function readFrom(systems: System[], packId: string, raw: UncheckedEntry): ReturnType<typeof readEntry> {
  if (raw.id.startsWith(`${packId}.`)) return readEntry(systems, raw);
  return { faults: [{ way: [], says: 'belongs to another pack' }] };
}

/** The book with homebrew added. An entry that is faulty, or needs one that is, stays out. */
export function withHomebrew(book: Pack[], homebrew: HomebrewPack[]): Rules {
  const emblems = emblemsIn(book);
  const systems = book.flatMap((pack) => pack.systems ?? []);
  const wellFormed = homebrew
    .flatMap((pack) => pack.entries.map((raw) => readFrom(systems, pack.id, raw)))
    .flatMap(({ entry, faults }) => (entry && faults.length === 0 ? asShown(emblems, entry) : []));
  let entries = [...new Map(wellFormed.map((entry) => [entry.id, entry])).values()];
  const texts = new Map(entries.map((entry) => [entry, JSON.stringify(entry)]));
  for (let suspects = entries; ;) {
    const rules = mergePacks(book, entries);
    const faulty = new Set(suspects.filter((entry) => faultsOfItem(rules, entry).length > 0));
    if (faulty.size === 0) return { ...rules, homebrew };
    entries = entries.filter((entry) => !faulty.has(entry));
    // Checking every entry again would take many seconds over a long chain of them.
    const gone = [...faulty].flatMap((entry) => [entry.id, ...(('tags' in entry && entry.tags) || [])]);
    suspects = entries.filter((entry) => gone.some((name) => texts.get(entry)!.includes(`"${name}"`)));
  }
}

/** An entry tried among these rules: why it would stay out, or else the rules with it in. */
export type Trial = { faults: EntryFault[]; joined?: undefined } | { faults: []; joined: Rules; entry: HomebrewEntry };

export function tryEntry(book: Pack[], rules: Rules, packId: string, raw: UncheckedEntry): Trial {
  const { entry: read, faults } = readFrom(rules.systems, packId, raw);
  if (!read || faults.length > 0) return { faults };
  const entry = asShown(emblemsIn(book), read);
  const others = rules.homebrew.flatMap(({ entries }) =>
    entries.flatMap(({ id }) => rules.entries.get(id) ?? rules.values.get(id) ?? []),
  );
  const joined = mergePacks(book, [...others, entry]);
  const loose = new Set(faultsOfItem(joined, entry, (name) => `“${wordsFor(name)}”`));
  return loose.size > 0 ? { faults: [...loose].map((says) => ({ way: [], says })) } : { faults: [], joined, entry };
}

/** A pack's data with its entries, and whatever names them, under another pack's id. */
export function withPrefix(data: unknown, from: string, to: string): unknown {
  return JSON.parse(JSON.stringify(data).replaceAll(`"${from}.`, `"${to}.`));
}

/** The homebrew pack that an entry or skill comes from; none for the book's. */
export function packOf(rules: Rules, id: string): HomebrewPack | undefined {
  return rules.homebrew.findLast(({ entries }) => id.includes('.') && entries.some((entry) => entry.id === id));
}

/** Of an entry that may be faulty. */
export function nameOfEntry({ id, name }: UncheckedEntry): string {
  return (typeof name === 'string' && oneLine(name).trim().slice(0, 80)) || wordsFor(id) || 'Unnamed';
}
