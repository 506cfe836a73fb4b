import type { Character, Options, Path } from '#core/character/schema.ts';
import type { Rules } from '#core/rules/rules.ts';
import type { Effect, Flag } from '#core/rules/schema/effects.ts';
import type { Entry, EntryOf } from '#core/rules/schema/entries.ts';
import type { ModuleSheet } from './optional/sheet.ts';
import type { BudgetId, Charge, LevelEnd, Line, Problem, Standalone, Trusted, Value } from './sheet.ts';

/** An entry that the character has. Its contributions read it when asked, so an upgrade only changes `grade`. */
export interface Holding {
  entry: Entry;
  options: Options;
  readonly grade: number;
  /** Identical purchases, or a host's quantity. */
  readonly copies: number;
  /** The level at which it was gained, and for a class that was left, its last. */
  since: number;
  readonly until?: number;
  path: Path;
  from?: Holding;
  host?: Host;
}

/** Something with figures of its own, which a holding is or sits on. */
export interface Host {
  uid?: string;
  /** What is added to it alone, by effects `on` their `host`. */
  pool: Pool;
  /** Where effects on what is `attached` go. */
  attachedTo?: Host;
  /** How often an effect's `perQuality` counts. */
  qualitySteps: number;
}

export interface Contribution {
  effect: Effect;
  holding: Holding;
}

/** Contributions by what they are for: a value, a host's figure, a flag, `special` or `note`. */
export type Pool = Map<string, Contribution[]>;

/** A pick that counts against how often its entry may be taken. */
export interface Taken {
  entry: Entry;
  options: Options;
  level: number;
}

export interface Bought {
  points: number;
  dp: number;
  /** The levels at which points were bought. */
  levels: number[];
  /** Where they are in the file, if at no level. */
  path?: Path;
}

/** The character as it stands at one place in the walk over its choices. */
export interface Tally {
  rules: Rules;
  character: Character;
  /** As on the sheet. */
  standalone?: Standalone;
  /** 1, or 0 for a Rookie. */
  firstLevel: number;
  readonly level: number;
  race?: EntryOf<'race'>;
  readonly class?: Holding & { entry: EntryOf<'class'> };
  /** The class of each level so far, from level 1. */
  classes: (EntryOf<'class'> | undefined)[];
  holdings: Holding[];
  taken: Taken[];
  /** By an effect's `on`; the character's own pool is under `SELF`. */
  pools: Map<string, Pool>;
  /** Bonuses that come from no entry: adjustments, swaps, the ledger. */
  extras: Map<string, Line[]>;
  bought: ReadonlyMap<string, Bought>;
  /** How often each skill has been named. */
  naturalBonus: ReadonlyMap<string, number>;
  racialBonus: ReadonlyMap<string, number>;
  charges: Map<BudgetId, Charge[]>;
  /** How each optional module describes itself, once the walk is over. */
  modules: (() => ModuleSheet)[];
  /** What takes the place of a value's usual base, in a tally that is no person's. */
  bases?: ReadonlyMap<string, Line[]>;
  levels: LevelEnd[];
  problems: Problem[];
  /** The faults that are reported only once, by code and subject. */
  reported: Map<string, Problem['severity']>;
  trusted: Trusted[];
  /** Values worked out since the last change. What they come from is read-only, but for `alter` and `record`. */
  known: Map<string, Value>;
}

export const SELF = '';

export function newTally(rules: Rules, character: Character, firstLevel: number): Tally {
  const tally: Partial<Tally> = {
    rules,
    character,
    firstLevel,
    level: firstLevel,
    classes: [],
    holdings: [],
    taken: [],
    pools: new Map(),
    extras: new Map(),
    bought: new Map(),
    naturalBonus: new Map(),
    racialBonus: new Map(),
    charges: new Map(),
    modules: [],
    levels: [],
    problems: [],
    reported: new Map(),
    trusted: [],
    known: new Map(),
  };
  for (const system of rules.systems) Object.assign(tally, system.begin?.(character));
  return tally as Tally;
}

export function append<Key, Member>(lists: Map<Key, Member[]>, key: Key, member: Member): void {
  const list = lists.get(key);
  if (list) list.push(member);
  else lists.set(key, [member]);
}

export function contributionsTo(tally: Tally, target: string, on: string = SELF): Contribution[] {
  return tally.pools.get(on)?.get(target) ?? [];
}

/** The holding that sets a flag, if any does. */
export function flagged(tally: Tally, flag: Flag, on: string = SELF): Holding | undefined {
  return contributionsTo(tally, flag, on).find(({ holding }) => holding.until === undefined)?.holding;
}

/** Changes the tally or one of its holdings, and forgets the values that were worked out from it. */
export function alter<Part extends Tally | Holding>(tally: Tally, part: Part, changes: Partial<Part>): void {
  Object.assign(part, changes);
  tally.known.clear();
}

/** The same for one of the tally's tables. */
export function record<Key, Member>(tally: Tally, table: ReadonlyMap<Key, Member>, key: Key, member: Member): void {
  (table as Map<Key, Member>).set(key, member);
  tally.known.clear();
}

/** The same for a table of lists. */
export function file<Key, Member>(tally: Tally, lists: Map<Key, Member[]>, key: Key, member: Member): void {
  append(lists, key, member);
  tally.known.clear();
}

export function addExtra(tally: Tally, target: string, line: Line): void {
  file(tally, tally.extras, target, line);
}

export function charge(tally: Tally, budget: BudgetId, line: Charge): void {
  if (line.amount !== 0) append(tally.charges, budget, line);
}

/** Whether an entry goes by this id or tag. */
export function goesBy(entry: Entry, name: string): boolean {
  return entry.id === name || (entry.tags?.includes(name) ?? false);
}
