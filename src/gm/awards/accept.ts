import { produce } from 'immer';
import { appendAt, writeAt } from '#core/character/edits.ts';
import { namedIn } from '#core/character/own-rules.ts';
import type { Character } from '#core/character/schema.ts';
import { derive } from '#core/engine/derive.ts';
import { experienceFromGame } from '#core/engine/log.ts';
import type { Rules } from '#core/rules/rules.ts';
import type { Award, Share } from '#documents/exchange/award-file.ts';
import { removeGear } from '#systems/gear/gear-edits.ts';
import { findItemEntry, isStacked } from '#systems/gear/items.ts';
import type { LootItem } from '#systems/gear/loot.ts';
import type { Gear } from '#systems/gear/schema.ts';
import { awardIdIn, markOf, takenMark } from './marks.ts';

// Accepting an award, and taking that back. Both are pure, however the award came.

/** Each gun has a line of its own, for its clip. A crate of them is one line. */
const MOST_LINES = 10;

/** With the award's copies of the homebrew that the share needs. A copy that the file already has stays. */
export function withHomebrewOf(character: Character, { homebrew = [] }: Award, { items }: Share): Character {
  const needed = namedIn(
    JSON.stringify(items ?? []),
    homebrew.flatMap(({ entries }) => entries),
  );
  const has = new Set(character.homebrew?.flatMap(({ entries }) => entries.map(({ id }) => id)));
  return produce(character, (draft) => {
    for (const pack of homebrew) {
      const entries = pack.entries.filter((entry) => needed.includes(entry) && !has.has(entry.id));
      const own = draft.homebrew?.find(({ id }) => id === pack.id);
      if (own) own.entries.push(...entries);
      else if (entries.length > 0) appendAt(draft, ['homebrew'], { ...pack, entries });
    }
  });
}

function linesOf(rules: Rules, { id, quality, quantity = 1 }: LootItem, more: Partial<Gear>): Gear[] {
  const entry = findItemEntry(rules, id);
  const line = { id, ...(quality ? { quality } : {}), ...more };
  const isOneLine = quantity > 1 && (!entry || isStacked(entry) || quantity > MOST_LINES);
  return isOneLine ? [{ ...line, quantity }] : Array.from({ length: quantity }, () => ({ ...line }));
}

/** The character with its share in its log and gear (R154). One that has taken any share of the award is returned as it is. */
export function accepted(rules: Rules, character: Character, award: Award, share: Share): Character {
  if (takenMark(character, award)) return character;
  const sheet = derive(rules, character);
  const { credits, items = [], experience: given = 0 } = share;
  const experience = award.isGame ? experienceFromGame(sheet, given) : given;
  const mark = markOf(award, share);
  const lines = items.flatMap((item) => linesOf(rules, item, { level: sheet.level, paid: 0, award: mark }));
  return produce(withHomebrewOf(character, award, share), (draft) => {
    appendAt(draft, ['ledger'], {
      ...(award.isGame && { kind: 'game' }),
      note: award.name,
      ...(experience ? { experience } : {}),
      ...(credits ? { credits } : {}),
      award: mark,
    });
    if (lines.length > 0) (draft.gear ??= []).push(...lines);
  });
}

/** Without what the award brought. Whatever else has happened since stays, sales too. */
export function takenBack(rules: Rules, character: Character, award: Award): Character {
  const placesIn = (list: { award?: string }[] = []): number[] =>
    list.flatMap((one, index) => (awardIdIn(one.award) === award.id ? index : [])).toReversed();
  const copies = award.homebrew?.flatMap(({ entries }) => entries) ?? [];
  return produce(character, (draft) => {
    for (const index of placesIn(character.ledger)) writeAt(draft, ['ledger', index], undefined);
    for (const index of placesIn(character.gear)) removeGear(rules, draft, index);
    if (copies.length === 0) return;
    const { homebrew = [], campaign: _campaign, ...choices } = draft;
    const all = homebrew.flatMap(({ entries }) => entries);
    const others = all.filter(({ id }) => !copies.some((copy) => copy.id === id));
    const kept = new Set([...others, ...namedIn(JSON.stringify([choices, others]), all)]);
    const packs = homebrew.map((pack) => ({ ...pack, entries: pack.entries.filter((entry) => kept.has(entry)) }));
    writeAt(
      draft,
      ['homebrew'],
      packs.filter(({ entries }) => entries.length > 0),
    );
  });
}
