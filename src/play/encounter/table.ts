import { current } from 'immer';
import { seededDice } from '#core/engine/dice.ts';
import type { Rules } from '#core/rules/rules.ts';
import type { Done, Step, Table } from '#play/apply.ts';
import { handlerOf, type Sent } from '#play/command.ts';
import { gripsAmong, releaseGrips } from '#play/holds.ts';
import type { Contender } from '#play/initiative.ts';
import { changeStored, runFor } from '#play/run.ts';
import type { Vitals } from '#play/vitals.ts';
import { cast } from './cast.ts';
import {
  ABOUT,
  type About,
  BODIES,
  bodyOf,
  type Combatant,
  type Encounter,
  MOST_STEPS,
  type UndoStep,
} from './encounter.ts';
import { type Built, contender, entryIn, setFields } from './participant.ts';
import { rounds } from './round.ts';
import { stages } from './stages.ts';

/** A fighter's rules and sheet. One who has none yet, having just joined in another tab, takes no part. */
type Builds = (entry: Combatant) => Built | undefined;

/** Any fighter's will do for the book's own systems, which all have. */
function rulesOf(builds: Builds, draft: Encounter): Rules | undefined {
  const { fighters } = current(draft);
  const first = fighters.find((entry) => builds(entry));
  return first && builds(first)!.rules;
}

function settle(builds: Builds, draft: Encounter): void {
  const rules = rulesOf(builds, draft);
  const everyone = draft.fighters.map(({ vitals }) => vitals);
  for (const system of rules?.systems ?? []) system.settle?.(rules!, everyone);
}

function run(builds: Builds, draft: Encounter, command: Sent): Done | void {
  function standing(entry: Combatant | undefined): Contender | undefined {
    const built = entry && builds(entry);
    return built && contender(entry, built);
  }
  const fighters = (): Contender[] =>
    current(draft).fighters.flatMap((entry) => (entry.hidden ? [] : (standing(entry) ?? [])));
  const fighter = (id: string): Contender | undefined => standing(current(draft).fighters.find((one) => one.id === id));
  if (command.fighter === undefined) {
    const added = rulesOf(builds, draft)?.systems.flatMap(({ sceneCommands = [] }) => sceneCommands) ?? [];
    const change = (one: Contender, recipe: (vitals: Vitals) => void): void =>
      changeStored(one, entryIn(draft, one).vitals, command, recipe);
    const scene = { command, dice: seededDice(command.seed), fighters, fighter, change };
    return handlerOf([cast, rounds, stages, ...added], command)?.(scene, draft);
  }
  const one = fighter(command.fighter);
  const line = one && runFor(one, entryIn(draft, one).vitals, command);
  return { lines: line ? [`${one.name} · ${line}`] : [] };
}

function aboutOf(source: Partial<About>): About {
  return Object.fromEntries(ABOUT.map((key) => [key, source[key]])) as About;
}

/** Only what changed is kept, since each fighter holds a whole character. */
function wayBack(before: Encounter, after: Encounter, step: Step): UndoStep {
  const { round, turn, log } = before;
  const fighters = before.fighters.map((entry) => {
    const now = after.fighters.find(({ id }) => id === entry.id);
    if (now === entry) return entry.id;
    if (!now || BODIES.some((key) => now[key] !== entry[key])) return entry;
    const state = { ...entry };
    for (const key of BODIES) delete state[key];
    return state;
  });
  const isRetold = ABOUT.some((key) => before[key] !== after[key]);
  return {
    ...step,
    round,
    turn,
    fighters,
    ...(isRetold && { about: aboutOf(before) }),
    ...(after.departed !== before.departed && { departed: before.departed?.length ?? 0 }),
    ...(after.log !== log && { log }),
  };
}

function goBack(draft: Encounter, step: UndoStep): string {
  const { fighters } = current(draft);
  draft.fighters = step.fighters.flatMap((was) => {
    const now = fighters.find(({ id }) => id === (typeof was === 'string' ? was : was.id));
    if (typeof was === 'string') return now ?? [];
    if (BODIES.some((key) => was[key])) return was;
    return now ? { ...was, ...bodyOf(now) } : [];
  });
  if (step.departed !== undefined) draft.departed?.splice(step.departed);
  if (step.about) setFields(draft, aboutOf(step.about));
  setFields(draft, { round: step.round, turn: step.turn, ...(step.log && { log: step.log }) });
  return step.label;
}

/** An encounter. It takes its own commands, and any fighter's. */
export function encounterTable(builds: Builds): Table<Encounter> {
  function runAndRelease(draft: Encounter, command: Sent): Done | void {
    const grips = gripsAmong(current(draft).fighters.map(({ vitals }) => vitals));
    const done = run(builds, draft, command);
    releaseGrips(
      draft.fighters.map(({ vitals }) => vitals),
      grips,
    );
    settle(builds, draft);
    return done;
  }
  return { run: runAndRelease, wayBack, goBack, mostSteps: MOST_STEPS };
}
