import { namedIn } from '#core/character/own-rules.ts';
import { isSame } from '#core/character/same.ts';
import type { Character, LedgerEntry, Path } from '#core/character/schema.ts';
import type { Sheet, Trusted } from '#core/engine/sheet.ts';
import { counted, formatNumber, oneLine } from '#core/rules/format.ts';
import { entryName } from '#core/rules/lookups.ts';
import type { Rules } from '#core/rules/rules.ts';
import type { UncheckedEntry } from '#core/rules/schema/homebrew.ts';
import type { Award, Share } from '#documents/exchange/award-file.ts';
import type { Review } from '#gm/review/check-review.ts';
import { type LootItem, pooled } from '#systems/gear/loot.ts';
import type { Gear } from '#systems/gear/schema.ts';
import { isSameName } from './claims.ts';
import { awardIdIn, markOf, marksIn, takenMark } from './marks.ts';
import type { AwardRecord } from './record.ts';
import { itemText, shareText } from './words.ts';

// A returned sheet against the GM's own record of what they gave (R155). Nothing in the file is believed.

interface Reviewed {
  id: string;
  review: Review;
}

export interface Match {
  /** `short` has less than was given, and nothing more. `waiting` is not on the sheet yet. */
  state: 'matches' | 'short' | 'waiting' | 'altered' | 'twice' | 'anothers' | 'withdrawn' | 'unknown';
  awardId?: string;
  title: string;
  /** What was given, where that is known. */
  given?: string;
  differences: string[];
  /** The log entries and lines of gear that need no word from the GM. */
  vouched: Path[];
  /** The GM has approved a version in which it stood just so. */
  isApproved?: boolean;
}

/** The share that is this character's, even if its review was removed and added again, or it came as a copy. */
export function shareFor({ award, to }: AwardRecord, { id, review }: Reviewed): Share | undefined {
  const { character } = review.latest;
  const ids = review.heldFor ? [] : [character.id, ...(review.knownIds ?? [])];
  const open = award.shares.filter(({ key }) => !review.distinctFrom?.includes(to[key]?.review ?? ''));
  const named = open.filter(({ name }) => isSameName(name, character.name));
  const hasId = (share: Share): boolean => !!share.ids?.some((one) => ids.includes(one));
  return award.shares.find(({ key }) => to[key]?.review === id) ?? named.find(hasId) ?? named[0] ?? open.find(hasId);
}

function marked<Thing extends { award?: string }>(list: Thing[] = [], mark: string): [number, Thing][] {
  return [...list.entries()].filter(([, { award }]) => award === mark);
}

interface Gap {
  text: string;
  isShort?: boolean;
  /** The item that it is about. */
  id?: string;
}

function figureGap(label: string, has: number, due: number[], note = ''): Gap[] {
  if (due.includes(has)) return [];
  return [{ text: `${label}: ${formatNumber(has)} on the sheet, ${formatNumber(due[0]!)} awarded${note}` }];
}

function entryGaps(
  { isGame = false }: Award,
  share: Share,
  entry: LedgerEntry | undefined,
  modifiers: number[],
): Gap[] {
  if (!entry) return [{ text: 'Its entry is not in the log', isShort: true }];
  const { experience = 0, credits = 0 } = share;
  const due = isGame ? modifiers.map((modifier) => Math.max(0, experience + modifier)) : [experience];
  return [
    ...figureGap('Experience', entry.experience ?? 0, due, due[0] === experience ? '' : ' with their modifier'),
    ...figureGap('Credits', entry.credits ?? 0, [credits]),
    ...((entry.kind === 'game') === isGame ? [] : [{ text: `It is ${isGame ? 'not ' : ''}logged as a game` }]),
  ];
}

/** What would have cost more, on a line that cost nothing. */
function extrasOf(rules: Rules, { maker, improvements = {} }: Gear): string[] {
  const steps = Object.values(improvements).reduce((all, count) => all + Math.abs(count), 0);
  return [
    ...(maker ? [`made by ${oneLine(entryName(rules, maker))}`] : []),
    ...(steps > 0 ? [`improved ${counted(steps, 'time')}`] : []),
  ];
}

/** Those of `items` that `others` does not cover. */
function beyond(items: LootItem[], others: LootItem[]): LootItem[] {
  const less = others.map((item) => ({ ...item, quantity: -(item.quantity ?? 1) }));
  return (pooled([{ items }, { items: less }]).items ?? []).filter(({ quantity = 1 }) => quantity > 0);
}

function gearGaps(rules: Rules, award: Award, { items = [] }: Share, lines: Gear[]): Gap[] {
  const text = (item: LootItem): string => itemText(rules, item, award);
  // A line of nothing, or less, still puts its item on the sheet, and must not hide another.
  const held = lines.map((line) => ({ ...line, quantity: Math.max(1, line.quantity ?? 1) }));
  return [
    ...beyond(held, items).map((item) => ({ id: item.id, text: `On the sheet, and not awarded: ${text(item)}` })),
    ...beyond(items, held).map((item) => ({ text: `Awarded, and not on the sheet: ${text(item)}`, isShort: true })),
    ...lines.flatMap((line) =>
      extrasOf(rules, line).map((extra) => ({ id: line.id, text: `${text(line)} is now ${extra}` })),
    ),
  ];
}

function entriesIn({ homebrew = [] }: Pick<Award, 'homebrew'>): UncheckedEntry[] {
  return homebrew.flatMap(({ entries }) => entries);
}

/** The campaign's own entry stands whatever the file says, and the review compares that. */
function homebrewGaps(rules: Rules, award: Award, character: Character, lines: Gear[]): Gap[] {
  const own = entriesIn({ homebrew: rules.campaign?.packs });
  return entriesIn(award)
    .filter(({ id }) => lines.some((line) => line.id === id) && !own.some((entry) => entry.id === id))
    .filter((given) => entriesIn(character).some((copy) => copy.id === given.id && !isSame(copy, given)))
    .map(({ id }) => ({ id, text: `${itemText(rules, { id }, award)} has other figures than the one you gave` }));
}

interface Desk {
  rules: Rules;
  records: AwardRecord[];
  filed: Reviewed;
  /** What the character now adds to each game's experience. */
  modifier: number;
}

function recordFor(records: AwardRecord[], mark: string): AwardRecord | undefined {
  return records.find(({ award }) => award.id === awardIdIn(mark));
}

function matchOf({ rules, records, filed, modifier }: Desk, character: Character, mark: string): Match {
  const [entries, lines] = [marked(character.ledger, mark), marked(character.gear, mark)];
  const [entry, gear] = [entries[0]?.[1], lines.map(([, line]) => line)];
  const record = recordFor(records, mark);
  const share = record?.award.shares.find((one) => markOf(record.award, one) === mark);
  const total = (key: 'experience' | 'credits'): number => entries.reduce((sum, [, one]) => sum + (one[key] ?? 0), 0);
  const has = { experience: total('experience'), credits: total('credits'), items: pooled([{ items: gear }]).items };
  const onSheet = `On the sheet: ${shareText(rules, has, character)}`;
  if (!record || !share) {
    return { state: 'unknown', title: oneLine(entry?.note || 'An award'), differences: [onSheet], vouched: [] };
  }

  const { award, to, withdrawnAt } = record;
  const own = shareFor(record, filed);
  const known = {
    awardId: award.id,
    title: oneLine(award.name),
    given: own && shareText(rules, own, award),
    vouched: [],
  };
  if (withdrawnAt !== undefined) return { ...known, state: 'withdrawn', differences: [onSheet] };
  if (own !== share) {
    return { ...known, state: 'anothers', differences: [`It is ${oneLine(share.name)}’s share`, onSheet] };
  }
  if (entries.length > 1) {
    return { ...known, state: 'twice', differences: [`It is in the log ${counted(entries.length, 'time')}`, onSheet] };
  }
  const inLog = entryGaps(award, share, entry, [to[share.key]?.modifier ?? modifier, modifier]);
  const inGear = [...gearGaps(rules, award, share, gear), ...homebrewGaps(rules, award, character, gear)];
  const gaps = [...inLog, ...inGear];
  const isSound = (some: Gap[]): boolean => some.every(({ isShort }) => isShort);
  return {
    ...known,
    state: gaps.length === 0 ? 'matches' : isSound(gaps) ? 'short' : 'altered',
    differences: gaps.map(({ text }) => text),
    vouched: [
      ...(isSound(inLog) ? entries.map(([index]) => ['ledger', index]) : []),
      ...lines
        .filter(([, { id, paid }]) => !paid && isSound(inGear.filter((gap) => gap.id === id)))
        .map(([index]) => ['gear', index]),
    ],
  };
}

/** Each award on the sheet, and then those that the character has yet to take up. */
export function matchAwards(desk: Desk): Match[] {
  const { rules, records, filed } = desk;
  const { latest, approved, desk: deskId } = filed.review;
  const taken = marksIn(latest.character).map((mark): Match => {
    const match = matchOf(desk, latest.character, mark);
    const isSettled = approved && approved.at >= (recordFor(records, mark)?.withdrawnAt ?? 0);
    const before = isSettled && marksIn(approved.character).includes(mark) && matchOf(desk, approved.character, mark);
    return {
      ...match,
      isApproved: !!before && isSame([before.state, before.differences], [match.state, match.differences]),
    };
  });
  const waiting = records.flatMap((record): Match[] => {
    const { award, withdrawnAt } = record;
    const share = record.desk === deskId && withdrawnAt === undefined && shareFor(record, filed);
    if (!share || takenMark(latest.character, award)) return [];
    const given = shareText(rules, share, award);
    return [{ state: 'waiting', awardId: award.id, title: oneLine(award.name), given, differences: [], vouched: [] }];
  });
  return [...taken, ...waiting];
}

/** What the sheet takes on trust, but for what the GM's own awards account for. */
export function unawarded(desk: Desk, character: Character, { trusted }: Sheet): Trusted[] {
  const vouched = new Set(marksIn(character).flatMap((mark) => matchOf(desk, character, mark).vouched.map(String)));
  return trusted.filter(({ path }) => !vouched.has(String(path)));
}

/** The homebrew that the GM has given this character, exactly as it was given. It needs no allowing, as other shares' does. */
export function awardedHomebrew(records: AwardRecord[], { gear = [] }: Character): UncheckedEntry[] {
  const marks = new Set(gear.map(({ award }) => award));
  return records.flatMap(({ award, withdrawnAt }) => {
    const taken = withdrawnAt === undefined ? award.shares.filter((share) => marks.has(markOf(award, share))) : [];
    return namedIn(JSON.stringify(taken.map(({ items }) => items)), entriesIn(award));
  });
}

export function isWithdrawn(records: AwardRecord[], mark: string | undefined): boolean {
  return mark !== undefined && recordFor(records, mark)?.withdrawnAt !== undefined;
}
