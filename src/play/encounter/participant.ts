import type { Dice } from '#core/engine/dice.ts';
import { oneLine } from '#core/rules/format.ts';
import type { Done } from '#play/apply.ts';
import { type CommandSet, declaring, type Order, type Sent } from '#play/command.ts';
import { asPlayed } from '#play/hooks.ts';
import type { Contender } from '#play/initiative.ts';
import type { LiveFighter } from '#play/live-fighter.ts';
import { cellsOf } from '#play/power.ts';
import type { Fighter } from '#play/standing.ts';
import { upgradedVitals } from '#play/upgrade.ts';
import type { Vitals } from '#play/vitals.ts';
import { type Among, crewedAmong } from '#systems/machines/play/crew/aboard.ts';
import type { Combatant, Encounter } from './encounter.ts';
import { forget } from '#play/drafts.ts';

export type Built = Pick<Fighter, 'rules' | 'sheet'>;

/** Sends a command to the encounter. */
export type Act = (order: Order) => void;

export interface Participant extends LiveFighter, Contender {
  act: Act;
}

/** What a command of the encounter's own has to go on. */
export interface Scene {
  command: Sent;
  dice: Dice;
  /** Those who are not hidden, as the draft has them at the time of asking. */
  fighters: () => Contender[];
  /** Hidden or not. */
  fighter: (id: string) => Contender | undefined;
  /** Changes one fighter's vitals. */
  change: <Gives>(fighter: Contender, recipe: (draft: Vitals) => Gives) => Gives;
  /** Runs another command as a part of this one. */
  run: (command: Sent) => Done | void;
  /** Nobody watches, so a command may spare itself the log, the working and whose turn it is. */
  isQuiet: boolean;
}

export type SceneHandler = (scene: Scene, draft: Encounter, ...args: never[]) => Done;

/** Declares commands that are for the encounter as a whole. */
export const encounterCommands = declaring<SceneHandler>();

declare module '#play/hooks.ts' {
  interface PlayHooks {
    /** Those of its commands that change several fighters of an encounter at once. */
    sceneCommands?: CommandSet<SceneHandler>[];
  }
}

/** Until the GM says otherwise, the cells that their technology needs are running (R78). */
export function contender(entry: Combatant, { rules, sheet }: Built): Contender {
  const stored = { entry, name: oneLine(entry.name), team: entry.side, rules, sheet, vitals: entry.vitals };
  return asPlayed({ ...stored, vitals: { cellsRunning: cellsOf(stored).needed, ...upgradedVitals(stored) } });
}

/** A fighter's build, with those who are aboard at its controls if it is a machine. */
export function builtAmong(
  entry: Combatant,
  among: Among,
  builds: (entry: Combatant) => Built | undefined,
): Built | undefined {
  const built = builds(entry);
  return (
    built &&
    crewedAmong(entry, built, among, (person) => {
      const own = builds(person);
      return own && contender(person, own);
    })
  );
}

export function entryIn(draft: Encounter, { entry }: Contender): Combatant {
  return draft.fighters.find(({ id }) => id === entry.id)!;
}

/** A field that is left empty is deleted, so that the game is the same in memory as in storage. */
export function setFields<Thing extends Record<string, unknown>>(draft: Thing, fields: Partial<Thing>): void {
  for (const key in fields) {
    if (fields[key] === undefined) forget(draft, key);
    else draft[key] = fields[key];
  }
}

export function participant(entry: Combatant, built: Built, act: Act): Participant {
  const send: Participant['send'] = (command, note) => act({ ...command, fighter: entry.id, note });
  return { ...contender(entry, built), act, send };
}
