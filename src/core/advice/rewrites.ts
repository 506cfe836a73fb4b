import { readAt } from '#core/character/edits.ts';
import { isSame } from '#core/character/same.ts';
import type { Character, Path } from '#core/character/schema.ts';
import type { Gear } from '#systems/gear/schema.ts';
import { priceOf } from '#systems/gear/moves.ts';
import { isWithin } from '#core/engine/problems.ts';
import { sum } from '#core/engine/values/stages.ts';
import { levelsOf, walk } from '#core/engine/walk.ts';
import type { Rules } from '#core/rules/rules.ts';
import type { Difference } from './differences.ts';

// Which differences edit what was settled. Each list names what play may change, so that a key which a later release
// adds errs towards being pointed at.

interface Versions {
  rules: Rules;
  before: Character;
  after: Character;
}

const keys = (names: string): Set<unknown> => new Set(names.split(' '));
const OF_THE_FILE = keys(
  'id rulesVersion name player looks background notes notesPrivate portrait concept plannedLevels campaign',
);
const BOUGHT = keys('gear technology ships robots');
/** Of a thing that is bought: what it is called, where it is, whether it runs and who works it. */
const IN_USE = keys('name notes key attachedTo worn status stored active crew pilot gunner builder');
/** More of these can be bought later. */
const UPGRADES = keys('grade improvements size components panel ai');
const OF_A_STACK = keys('quantity paid status');

const isIndex = (step: unknown): step is number => typeof step === 'number';

/** The path as far as its last index: the innermost thing. */
function thingAt(path: Path): Path {
  return path.slice(0, path.findLastIndex(isIndex) + 1);
}

/** Whether a price that was agreed for the whole covers this part, so that more of it would come free. */
function isAtFixedPrice(character: Character, path: Path): boolean {
  const isPaid = (at: Path): boolean => readAt(character, [...at, 'paid']) !== undefined;
  const [list, index, part] = path;
  // A ship's price is for all that is in it, and a robot's for its frame and components.
  if (list === 'ships' && part && isPaid([list, index!])) return true;
  if (list === 'robots' && thingAt(path).length === 2 && part !== 'components') return false;
  return !isIndex(path.at(-1)) && isPaid(thingAt(path));
}

interface Stock {
  count: number;
  gone: number;
  price: number;
}

/** All of one make in the list of gear that `path` leads into. */
function stockOf(rules: Rules, character: Character, path: Path, like: Gear): Stock {
  const makeOf = ({ id, quality, maker, improvements, paid }: Gear): unknown => [
    id,
    quality,
    maker,
    improvements,
    paid === 0,
  ];
  const all = readAt<Gear[]>(character, thingAt(path).slice(0, -1)) ?? [];
  const lines = all.filter((one) => isSame(makeOf(one), makeOf(like)));
  const count = (some: Gear[]): number => some.reduce((total, { quantity = 1 }) => total + quantity, 0);
  return {
    count: count(lines),
    gone: count(lines.filter(({ status }) => status === 'gone')),
    price: lines.reduce((total, one) => total + priceOf(rules, character, one), 0),
  };
}

/**
 * Selling, losing and storing split and join stacks, and their prices. So the lines of one make are judged together:
 * none may vanish for a refund, come back from being sold, multiply as a gift, or get cheaper.
 */
function editsStack({ rules, before, after }: Versions, { path, earlierPath }: Difference): boolean {
  const line = readAt<Gear>(before, thingAt(earlierPath))!;
  if (path.at(-1) === 'status') return line.status === 'gone';
  const [was, is] = [stockOf(rules, before, earlierPath, line), stockOf(rules, after, path, line)];
  if (is.count < was.count || is.gone < was.gone) return true;
  // Each line's price is rounded.
  const isCheaper = is.price / is.count < was.price / was.count - 1;
  if (isIndex(path.at(-1))) return isCheaper || !!line.technology?.length;
  const { quantity = 1, paid } = readAt<Gear>(after, thingAt(path))!;
  const growth = quantity - (line.quantity ?? 1);
  if (growth === 0 || (paid === 0) !== (line.paid === 0)) return true;
  if (paid === 0) return growth > 0 && is.count > was.count;
  return (paid ?? line.paid) !== undefined && isCheaper;
}

function editsPurchase(versions: Versions, one: Difference): boolean {
  const { path } = one;
  const thing = thingAt(path);
  const key = path[thing.length];
  const isGone = key === undefined && one.before !== undefined && one.after === undefined;
  if (thing.at(-2) === 'gear' && (isGone || OF_A_STACK.has(key))) return editsStack(versions, one);
  if (one.remark === 'Reordered' || path.slice(1).some((step) => IN_USE.has(step))) return false;
  const isUpgrade = key === undefined || UPGRADES.has(key) || path.at(-1) === 'weapon';
  return !(isUpgrade && one.isGrowth) || isAtFixedPrice(versions.after, path);
}

/** The engine alone knows what a module's choices cost, so it is asked whether one of its things got cheaper. */
function editsModule({ rules, before, after }: Versions, one: Difference): boolean {
  if (IN_USE.has(one.path.at(-1))) return false;
  if (!one.isGrowth || isAtFixedPrice(after, one.path)) return true;
  const first = one.path.findIndex(isIndex);
  if (first < 0 || first === one.path.length - 1) return false;
  function cost(character: Character, path: Path): number {
    const charges = walk(rules, character).charges.get('credits') ?? [];
    return sum(charges.filter((charge) => isWithin(charge.path, path.slice(0, first + 1))));
  }
  return cost(after, one.path) < cost(before, one.earlierPath);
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
  if (key === 'modules') return editsModule(versions, one);
  return BOUGHT.has(key) ? editsPurchase(versions, one) : !OF_THE_FILE.has(key);
}
