import book from 'virtual:packs';
import { faultText } from '#core/rules/homebrew-faults.ts';
import { tryEntry, withHomebrew } from '#core/rules/homebrew.ts';
import type { HomebrewPack, UncheckedEntry } from '#core/rules/schema/homebrew.ts';

const MOST_TOLD = 3;

/** Why each of a pack's entries that stays out of the rules does so, with these other packs beside it. */
export function packFaults(pack: HomebrewPack, others: HomebrewPack[]): Map<UncheckedEntry, string> {
  const rules = withHomebrew(book, [...others.filter(({ id }) => id !== pack.id), pack]);
  return new Map(
    pack.entries.flatMap((entry): [UncheckedEntry, string][] => {
      const reasons = [...new Set(tryEntry(book, rules, pack.id, entry).faults.map(faultText))];
      if (reasons.length > 0) return [[entry, reasons.slice(0, MOST_TOLD).join(' ')]];
      const isReplaced = pack.entries.findLast(({ id }) => id === entry.id) !== entry;
      return isReplaced ? [[entry, 'A later entry of the pack has taken its place.']] : [];
    }),
  );
}
