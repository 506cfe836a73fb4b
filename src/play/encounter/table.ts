import { current } from 'immer';
import { seededDice } from '#core/engine/dice.ts';
import { remembered } from '#core/rules/remembered.ts';
import type { Rules } from '#core/rules/rules.ts';
import type { Done, Step, Table } from '#play/apply.ts';
import { handlerOf, type Sent } from '#play/command.ts';
import { gripsAmong, releaseGrips } from '#play/holds.ts';
import type { Contender } from '#play/initiative.ts';
import { asPlayed } from '#play/hooks.ts';
import { changePlain, changeStored, recipeFor } from '#play/run.ts';
import type { Vitals } from '#play/vitals.ts';
import { shipSceneCommands } from '#systems/machines/play/commands.ts';
import { crewedAmong } from '#systems/machines/play/crew/aboard.ts';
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
import { type Built, builtAmong, contender, entryIn, type Scene, setFields } from './participant.ts';
import { rounds } from './round.ts';
import { stages } from './stages.ts';
import { strikes } from './strike.ts';
import { turns } from './turn.ts';
import { followOwners, keepRecord } from './deploying.ts';
import { mayMeetVacuum, vacuumInScene } from '#systems/machines/play/damage/vacuum.ts';

/** A fighter's rules and sheet. One who has none yet, having just joined in another tab, takes no part. */
type Builds = (entry: Combatant) => Built | undefined;

const OWN_COMMANDS = [cast, rounds, stages, strikes, turns];

/** How an encounter is kept while commands are run on it. */
interface Keeping {
  /** Its fighters as they are at the time of asking. */
  entries: (draft: Encounter) => Combatant[];
  standing: (entry: Combatant, encounter: Encounter) => Contender | undefined;
  change: <Gives>(draft: Encounter, one: Contender, command: Sent, recipe: (vitals: Vitals) => Gives) => Gives;
  isQuiet: boolean;
}

const hooksUnder = remembered(({ systems }: Rules) => ({
  commands: [...OWN_COMMANDS, ...shipSceneCommands(), ...systems.flatMap(({ sceneCommands = [] }) => sceneCommands)],
  settling: systems.filter((system) => system.settle !== undefined),
}));

function sceneOf(builds: Builds, keeping: Keeping, draft: Encounter, command: Sent): Scene {
  const { entries, standing, change, isQuiet } = keeping;
  const scene: Scene = {
    command,
    dice: seededDice(command.seed),
    fighters() {
      return entries(draft)
        .map((entry) => (entry.hidden ? undefined : standing(entry, draft)))
        .filter((one) => one !== undefined);
    },
    fighter(id) {
      const entry = entries(draft).find((one) => one.id === id);
      return entry && standing(entry, draft);
    },
    change(one, recipe) {
      const before = one.entry.deployed && scene.fighter(one.entry.id)!.vitals;
      const given = change(draft, one, command, recipe);
      if (before) keepRecord(scene, one.entry, before);
      return given;
    },
    run(part) {
      return run(builds, keeping, draft, part);
    },
    isQuiet,
  };
  return scene;
}

function runOnOne({ fighter, change, command }: Scene, id: string): Done {
  const one = fighter(id);
  const recipe = one && recipeFor(one, command);
  const line = recipe && change(one, recipe);
  return { lines: line ? [`${one.name} · ${line}`] : [] };
}

function run(builds: Builds, keeping: Keeping, draft: Encounter, command: Sent): Done | void {
  const entries = keeping.entries(draft);
  const before = entries.map(({ vitals }) => vitals);
  const grips = gripsAmong(before);
  // Any fighter's rules will do for the book's own systems, which all have.
  const first = entries.find((entry) => builds(entry));
  const rules = first && builds(first)!.rules;
  const hooks = rules && hooksUnder(rules);
  const scene = sceneOf(builds, keeping, draft, command);
  const done =
    command.fighter === undefined
      ? handlerOf(hooks?.commands ?? OWN_COMMANDS, command)?.(scene, draft)
      : runOnOne(scene, command.fighter);
  const everyone = draft.fighters.map(({ vitals }) => vitals);
  releaseGrips(everyone, grips);
  for (const system of hooks?.settling ?? []) system.settle!(rules!, everyone);
  if (draft.stage !== 'running' || !everyone.some(({ modules }) => modules)) return done;
  const lines = followOwners(scene, draft, before);
  return lines.length > 0 ? { ...done, lines: [...(done?.lines ?? []), ...lines] } : done;
}

/** A whole command, and then what it has left people breathing. */
function runWhole(builds: Builds, keeping: Keeping, draft: Encounter, command: Sent): Done | void {
  const done = run(builds, keeping, draft, command);
  if (draft.stage !== 'running' || !draft.fighters.some(mayMeetVacuum)) return done;
  // The command has rolled the first dice of its own seed.
  const lines = vacuumInScene(sceneOf(builds, keeping, draft, { ...command, seed: command.seed + 1 }));
  return lines.length > 0 ? { ...done, lines: [...(done?.lines ?? []), ...lines] } : done;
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
  if (step.departed === 0) delete draft.departed;
  else if (step.departed) draft.departed?.splice(step.departed);
  if (step.about) setFields(draft, aboutOf(step.about));
  setFields(draft, { round: step.round, turn: step.turn, ...(step.log && { log: step.log }) });
  return step.label;
}

/** An encounter. It takes its own commands, and any fighter's. */
export function encounterTable(builds: Builds): Table<Encounter> {
  const stored: Keeping = {
    entries: (draft) => current(draft).fighters,
    standing(entry, draft) {
      const built = entry.machine ? builtAmong(entry, current(draft), builds) : builds(entry);
      return built && contender(entry, built);
    },
    change: (draft, one, command, recipe) => changeStored(one, entryIn(draft, one).vitals, command, recipe),
    isQuiet: false,
  };
  return { run: (draft, command) => runWhole(builds, stored, draft, command), wayBack, goBack, mostSteps: MOST_STEPS };
}

export interface Rehearsal extends Pick<Keeping, 'standing'> {
  run: (encounter: Encounter, command: Sent) => void;
}

/**
 * The same commands for an encounter that nobody stores or reads: it is changed in place, with no log and no Undo. Its
 * fighters must start with the vitals that `contender` gives them.
 */
export function rehearsal(builds: Builds): Rehearsal {
  const known = new Map<Combatant, Contender>();
  const plain: Keeping = {
    entries: ({ fighters }) => fighters,
    standing(entry, encounter) {
      const last = known.get(entry);
      if (last?.vitals === entry.vitals && !entry.machine) return last;
      const { rules, sheet } = entry.machine
        ? crewedAmong(entry, builds(entry)!, encounter, (person) => plain.standing(person, encounter))
        : (last ?? builds(entry)!);
      if (last?.vitals === entry.vitals && last.sheet === sheet) return last;
      const now = asPlayed({ entry, name: entry.name, team: entry.side, rules, sheet, vitals: entry.vitals });
      // What changes a sheet may be ended in place, by what settles between fighters.
      if (now.sheet === sheet) known.set(entry, now);
      return now;
    },
    change: (_draft, one, command, recipe) => changePlain(one, one.entry, command, recipe),
    isQuiet: true,
  };
  return { run: (encounter, command) => void runWhole(builds, plain, encounter, command), standing: plain.standing };
}
