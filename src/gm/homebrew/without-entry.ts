import { namedIn } from '#core/character/own-rules.ts';
import { isSame } from '#core/character/same.ts';
import type { HomebrewPack, UncheckedEntry } from '#core/rules/schema/homebrew.ts';

/** Takes an entry out of a pack, with the effects and requirements that name it: a race outlives one of its traits. */
export function takeOut(draft: HomebrewPack, entry: UncheckedEntry): void {
  draft.entries = draft.entries.filter((other) => !isSame(other, entry));
  if (draft.entries.some(({ id }) => id === entry.id)) return;
  const names = (part: unknown): boolean => namedIn(JSON.stringify(part), [entry]).length > 0;
  for (const other of draft.entries) {
    for (const key of ['effects', 'requires']) {
      const parts = other[key];
      if (!Array.isArray(parts) || !parts.some(names)) continue;
      if (parts.every(names)) delete other[key];
      else other[key] = parts.filter((part) => !names(part));
    }
  }
}

/** The reverse, from the pack as it was `before` and `after`. An entry that has been edited since stays as it is. */
export function putBack(draft: HomebrewPack, entry: UncheckedEntry, before: HomebrewPack, after: HomebrewPack): void {
  const original = (now: UncheckedEntry): UncheckedEntry | undefined =>
    after.entries.some((one) => isSame(one, now)) && !before.entries.some((one) => isSame(one, now))
      ? before.entries.findLast(({ id }) => id === now.id)
      : undefined;
  draft.entries = draft.entries.map((now) => original(now) ?? now).toSpliced(before.entries.indexOf(entry), 0, entry);
}
