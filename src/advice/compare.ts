import { fieldsOf, isSame } from '../character/same.ts';
import type { Character } from '../character/schema.ts';
import { levelsOf } from '../engine/walk.ts';
import type { Rules } from '../rules/rules.ts';
import { type Difference, differences } from './differences.ts';
import { keyInWords } from './file-words.ts';

export interface Comparison {
  /** Edits to what was settled: creation, the earlier version's levels, its log and its purchases. */
  rewrites: Difference[];
  /** What play brings: new levels, log entries and gear, and the story. */
  others: Difference[];
}

/** Any other key is settled at creation, so one that a later release adds errs towards being pointed at. */
const CHANGE_IN_PLAY = new Set(
  'id rulesVersion name player looks background notes notesPrivate portrait concept plannedLevels campaign homebrew'.split(
    ' ',
  ),
);
/** These are only said to have changed. */
const REMARKS = new Map([
  ['id', 'Another copy of the character'],
  ['portrait', 'Changed'],
  ['plannedLevels', 'Changed. They do not count yet.'],
]);
const BOUGHT = new Set<unknown>(['gear', 'technology', 'ships', 'robots']);
/** What fixes the price of something that is already bought. */
const PRICE_KEYS = new Set<unknown>(['paid', 'source', 'level']);

function inLevels(rules: Rules, before: Character, after: Character, firstLevel: number): Difference[] {
  const [was, is] = [levelsOf(before), levelsOf(after)];
  return (was.length > is.length ? was : is).flatMap((_, index) => {
    const at = { path: ['levels', index], place: [`Level ${firstLevel + index}`] };
    if (!is[index]) return { ...at, remark: 'Taken back' };
    const found = differences(rules, was[index], is[index], at);
    return was[index] ? found : [{ ...at, remark: 'New level' }, ...found];
  });
}

function countOf({ gear = [] }: Character, id: string | undefined): number {
  return gear.reduce((count, line) => count + (line.id === id ? (line.quantity ?? 1) : 0), 0);
}

/** Deleting a purchase refunds it. Selling or losing it does not, though that splits and joins stacks and their prices. */
function undoesPurchase(earlier: Character, later: Character, one: Difference, all: Difference[]): boolean {
  const { path } = one;
  const isGone = typeof path.at(-1) === 'number' && one.before !== undefined;
  const isLine = path[0] === 'gear' && path.length <= 3;
  if (isLine && (isGone || path[2] === 'quantity')) {
    const { id } = (isGone ? earlier : later).gear![Number(path[1])]!;
    return countOf(later, id) < countOf(earlier, id);
  }
  const isSplit = isLine && all.some((other) => isSame(other.path, ['gear', path[1], 'quantity']));
  return isGone || (PRICE_KEYS.has(path.at(-1)) && !isSplit);
}

function isRewrite(earlier: Character, later: Character, one: Difference, all: Difference[]): boolean {
  const [key, index] = one.path;
  if (key === 'levels') return Number(index) < levelsOf(earlier).length;
  if (key === 'ledger') return one.path.length !== 2 || one.before !== undefined;
  if (key === 'modules') return one.before !== undefined && !one.isGrowth && one.path.at(-1) !== 'name';
  if (BOUGHT.has(key)) return undoesPurchase(earlier, later, one, all);
  return !CHANGE_IN_PLAY.has(String(key));
}

/** Every choice in which two versions of a character differ. `firstLevel` is the later one's: 0 for a rookie. */
export function compareVersions(rules: Rules, before: Character, after: Character, firstLevel: number): Comparison {
  const [was, is] = [fieldsOf(before)!, fieldsOf(after)!];
  const all = [...new Set([...was.keys(), ...is.keys()])].flatMap((key): Difference[] => {
    if (key === 'levels') return inLevels(rules, before, after, firstLevel);
    if (isSame(was.get(key), is.get(key))) return [];
    const at = { path: [key], place: [key === 'id' ? 'File' : keyInWords(rules, key)] };
    // Taking the GM's update is no choice of the player's.
    const found = differences(rules, was.get(key), is.get(key), at).filter(
      ({ path }) => path.length === 1 || path.at(-1) !== 'revision',
    );
    return found.length > 0 && REMARKS.has(key) ? [{ ...at, remark: REMARKS.get(key) }] : found;
  });
  const rewrites = all.filter((one) => isRewrite(before, after, one, all));
  return { rewrites, others: all.filter((one) => !rewrites.includes(one)) };
}

/** "Characteristics, Strength: 6 → 7". */
export function differenceText({ place, before, after, remark }: Difference): string {
  const change = before && after ? `${before} → ${after}` : after ? `added ${after}` : `removed ${before}`;
  return `${place.join(', ')}: ${remark ?? change}`;
}
