import type { Tracked } from './advice/changes.ts';
import type { Difference } from './advice/differences.ts';
import type { Ladder, Remedy } from './advice/fixes/remedy.ts';
import type { Spending } from './advice/fixes/spending.ts';
import type { Versions } from './advice/rewrites.ts';
import type { Job } from './advice/suggest/job.ts';
import type { LevelJob } from './advice/suggest/level-job.ts';
import type { Goal } from './advice/unlock/goal.ts';
import type { Step } from './advice/unlock/steps.ts';
import type { Trial } from './advice/unlock/trial.ts';
import type { Section } from './blocks.ts';
import type { Character, Level, Path } from './character/schema.ts';
import type { BudgetRule } from './engine/budgets.ts';
import type { LevelList } from './engine/picks/lists.ts';
import type { BudgetId, Fault, Lack, Line, Problem, Sheet, Stats } from './engine/sheet.ts';
import type { Holding, Tally } from './engine/tally.ts';
import type { Parts } from './engine/values/stages.ts';
import type { KindRule, OptionSource, Scopes } from './rules/kinds.ts';
import type { ReferenceTables } from './rules/reference-tables.ts';
import type { Rules } from './rules/rules.ts';
import type { SystemSchema } from './rules/schema/added.ts';
import type { HouseRules } from './rules/schema/campaign.ts';
import type { Entry, EntryOf, Kind } from './rules/schema/entries.ts';

/** A subject of the game that the core knows only through this. Hooks run in the order of the registry. */
export interface System {
  id: string;
  /** What it adds to a character's file and to the packs. Name its type in `Schemas` too. */
  schema?: SystemSchema;
  /** An optional module stands in the registry as its id and this, which fetches the rest of it. */
  fetch?: () => Promise<System>;
  /** The keys, at any depth of its part of the file, that hold things with a `uid`. A module's are in the registry. */
  holders?: string[];
  /** The wizard step that its problems belong to, if not the one of its id. */
  step?: string;
  /** The page of its step on which a problem is mended. Its `address` stands in place of a level. */
  pageOf?: (sheet: Sheet, problem: Problem) => { address: string; name: string; path: Path } | undefined;
  /** Claims a place in the file that is not under one of its own keys. */
  owns?: (path: Path) => boolean;
  /** The lists of picks that it gives each level. Its schema must have their keys. */
  lists?: Record<string, LevelList>;
  /** On each level its picks are applied after the abilities, and not before them (R1). */
  followsAbilities?: boolean;
  /** Its step comes ahead of the abilities'. */
  isShownFirst?: boolean;
  budgets?: Partial<Record<BudgetId, BudgetRule>>;
  /** What a stat or budget starts from, by id. It may answer for one of the core's, or leave that be. */
  bases?: Record<string, (tally: Tally) => Line[] | undefined>;
  /** Those of its tables that a topic of the rules reference may show, by name. */
  referenceTables?: ReferenceTables;
  /** Adds to what one of the character's values is made of. It runs for every value, so it must be quick. */
  amend?: (tally: Tally, parts: Parts) => void;
  kinds?: { [Own in Kind]?: KindRule<EntryOf<Own>> };
  optionSources?: Record<string, OptionSource>;
  /** One system at most has these. */
  scopes?: Scopes;

  /** Its parts of a fresh tally. */
  begin?: (character: Character) => Partial<Tally>;
  /** On each level, just before its lists. `path` is the level's. */
  startLevel?: (tally: Tally, level: Level, path: Path) => void;
  /** On each level, once all the picks on its side of the abilities are made: the place for a limit. */
  checkLevel?: (tally: Tally, level: Level, path: Path) => void;
  /** After the last level and the log. */
  atEnd?: (tally: Tally) => void;
  /** Adds its parts of the stats, which anything with a tally has. */
  toStats?: (tally: Tally, stats: Stats) => void;
  /** Reports what breaks no rule, but is worth telling. A later system's come first. */
  hints?: (tally: Tally) => void;
  /** Why something of its own leaves a pick with no effect (R44). */
  whyIdle?: (tally: Tally, holding: Holding) => string | undefined;
  /** Adds to the finished sheet, and passes what the character owns of it to `trustHomebrew`. */
  toSheet?: (tally: Tally, sheet: Sheet) => void;
  /** Its part of what a sheet shows. It runs only when one is drawn, never in `derive`. */
  describe?: (sheet: Sheet, tally: Tally) => Section[];
  /** Its keys of the JSON report. */
  report?: (sheet: Sheet) => object;

  /** A level's choices that are no picks, in words, by their keys. */
  purchases?: (level: Level) => Record<string, string>;
  /** A sentence for each of its house rules that a campaign has. */
  houseRules?: (house: HouseRules) => string[];

  fixes?: Fixes;
  /** A concept's lists for it that are not named after a list of picks. One that `tells` helps to guess the concept. */
  preferences?: Record<string, { kinds: Kind[]; tells?: boolean }>;
  /** Suggests its part of the character, after the levels. */
  suggest?: (job: Job, character: Character) => Character;
  /** Why it suggested an entry, where no concept's list is the reason. */
  whySuggested?: (tally: Tally, entry: Entry) => string | undefined;
  /** Its part is so dear that it must come before the others have spent the credits. */
  suggestsFirst?: boolean;
  /** What the concept calls for of it that a suggested character cannot have, and what that would take. */
  leftOut?: (rules: Rules, character: Character) => string | undefined;
  /** The points of a primary ability that a suggestion should buy, where that is not the concept's whole share. */
  pointsWanted?: (job: LevelJob, ability: string, inShare: number) => number | undefined;
  /** The locks that its picker would show on a goal in its part of the file. Name the goal's kind in `Goals`. */
  locks?: (rules: Rules, character: Character, goal: Goal) => Fault[] | undefined;
  /** What might supply a lack, besides points and entries. */
  supplies?: (trial: Trial, lack: Lack, place: Path) => Step[];
  /** Its numbers on a sheet, whose changes previews and reviews list. */
  numbers?: (sheet: Sheet) => Tracked[];
  /** What a comparison calls an optional module's keys, and the ids under them, where the plain words will not do. */
  words?: {
    key?: (key: string) => string | undefined;
    id?: (rules: Rules, id: string, key: string) => string | undefined;
  };
  /** Whether a difference in its part of the file edits what was settled. Left out, every one does. */
  isRewrite?: (versions: Versions, one: Difference) => boolean;
}

/** How errors in a system's part of the file are mended. Where one gives no answer, the part is treated as a pick. */
export interface Fixes {
  /** Its things are no part of the person: no purchase of theirs mends one, and only `savings` spends less on them. */
  standsApart?: boolean;
  /** Everything that might mend an error there, removal included. */
  remedies?: (trial: Trial, problem: Problem) => Ladder[] | undefined;
  /** Ways to spend less on one thing there, short of removing it. */
  cuts?: (trial: Trial, error: Problem, spending: Spending) => Ladder | undefined;
  /** The deepest cut to one thing there, if that is not its removal. */
  givingUp?: (trial: Trial, error: Problem, spending: Spending) => Remedy | undefined;
  removal?: (trial: Trial, path: Path) => Remedy | undefined;
  /** What shrinks a budget there without being charged to it. */
  drains?: (trial: Trial, budget: BudgetId) => Spending[];
  /** Further ways out of any overspent budget, wherever its error stands. */
  savings?: (trial: Trial, problem: Problem) => Ladder[];
}
