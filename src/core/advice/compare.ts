import { fieldsOf, isSame } from '#core/character/same.ts';
import type { Character } from '#core/character/schema.ts';
import { withUids } from '#core/character/uids.ts';
import { levelsOf } from '#core/engine/walk.ts';
import type { Rules } from '#core/rules/rules.ts';
import { type Difference, differences } from './differences.ts';
import { keyInWords } from './file-words.ts';
import { isRewrite } from './rewrites.ts';

export interface Comparison {
  /** Edits to what was settled: creation, the earlier version's levels, its log and its purchases. */
  rewrites: Difference[];
  /** What play brings: new levels, log entries and purchases, and the story. */
  others: Difference[];
}

/** These are only said to have changed. */
const REMARKS = new Map([
  ['id', 'Another copy of the character'],
  ['portrait', 'Changed'],
  ['plannedLevels', 'Changed. They do not count yet.'],
]);

function inLevels(rules: Rules, before: Character, after: Character, firstLevel: number): Difference[] {
  const [was, is] = [levelsOf(before), levelsOf(after)];
  return (was.length > is.length ? was : is).flatMap((_, index) => {
    const at = { path: ['levels', index], earlierPath: ['levels', index], place: [`Level ${firstLevel + index}`] };
    if (!is[index]) return { ...at, remark: 'Taken back' };
    const found = differences(rules, was[index], is[index], at);
    return was[index] ? found : [{ ...at, remark: 'New level' }, ...found];
  });
}

/** Every choice in which two versions of a character differ. `firstLevel` is the later one's: 0 for a rookie. */
export function compareVersions(rules: Rules, earlier: Character, after: Character, firstLevel: number): Comparison {
  // The later one has stored the uids that the earlier only implied.
  const before = withUids(rules.systems, earlier);
  const [was, is] = [fieldsOf(before)!, fieldsOf(after)!];
  const all = [...new Set([...was.keys(), ...is.keys()])].flatMap((key): Difference[] => {
    if (key === 'levels') return inLevels(rules, before, after, firstLevel);
    if (isSame(was.get(key), is.get(key))) return [];
    const at = { path: [key], earlierPath: [key], place: [key === 'id' ? 'File' : keyInWords(rules, key)] };
    // Taking the GM's update is no choice of the player's.
    const found = differences(rules, was.get(key), is.get(key), at).filter(
      ({ path }) => path.length === 1 || path.at(-1) !== 'revision',
    );
    return found.length > 0 && REMARKS.has(key) ? [{ ...at, remark: REMARKS.get(key) }] : found;
  });
  const rewrites = all.filter((one) => isRewrite({ rules, before, after }, one));
  return { rewrites, others: all.filter((one) => !rewrites.includes(one)) };
}

/** "Characteristics, Strength: 6 → 7". */
export function differenceText({ place, before, after, remark }: Difference): string {
  const change = before && after ? `${before} → ${after}` : after ? `added ${after}` : `removed ${before}`;
  return `${place.join(', ')}: ${remark ?? change}`;
}
