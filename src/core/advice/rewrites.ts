import { readAt } from '#core/character/edits.ts';
import type { Character, Path } from '#core/character/schema.ts';
import { levelsOf } from '#core/engine/walk.ts';
import type { Rules } from '#core/rules/rules.ts';
import { systemAt } from '#core/engine/places.ts';
import type { Difference } from './differences.ts';

// Which differences edit what was settled. Each list names what play may change, so that a key which a later release
// adds errs towards being pointed at.

export interface Versions {
  rules: Rules;
  before: Character;
  after: Character;
}

export const keys = (names: string): Set<unknown> => new Set(names.split(' '));
const OF_THE_FILE = keys(
  'id rulesVersion name player looks background notes notesPrivate portrait concept pins plannedLevels campaign',
);
/** Of a thing that is bought: what it is called, where it is, whether it runs and who works it. */
export const IN_USE = keys(
  'name notes key attachedTo worn status stored active crew pilot gunner engineer operator builder',
);

export const isIndex = (step: unknown): step is number => typeof step === 'number';

/** The path as far as its last index: the innermost thing. */
export function thingAt(path: Path): Path {
  return path.slice(0, path.findLastIndex(isIndex) + 1);
}

/** Whether a price that was agreed for the whole covers this part, so that more of it would come free. */
export function isAtFixedPrice(character: Character, path: Path): boolean {
  return !isIndex(path.at(-1)) && readAt(character, [...thingAt(path), 'paid']) !== undefined;
}

/** For a module that is off, or has no test of its own: play may add and raise things, and rename or stow them. */
function editsModule({ after }: Versions, { path, isGrowth }: Difference): boolean {
  return !IN_USE.has(path.at(-1)) && (!isGrowth || isAtFixedPrice(after, path));
}

export function isRewrite(versions: Versions, one: Difference): boolean {
  const { path } = one;
  const [key, index] = path;
  const isAdded = isIndex(path.at(-1)) && one.before === undefined && !one.remark;
  const settledLevels = levelsOf(versions.before).length;
  if (key === 'levels') {
    // The Log puts a GM's adjustment on the latest level.
    const isAdjustment = isAdded && path[2] === 'adjustments' && index === settledLevels - 1;
    return Number(index) < settledLevels && !isAdjustment;
  }
  if (key === 'ledger') return !isAdded;
  // An edit inside one of its own entries.
  if (key === 'homebrew') return path[2] === 'entries' && path.length > 4;
  const verdict = systemAt(versions.rules, path)?.isRewrite?.(versions, one);
  return verdict ?? (key === 'modules' ? editsModule(versions, one) : !OF_THE_FILE.has(key));
}
