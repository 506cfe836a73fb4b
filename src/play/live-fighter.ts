import { current, produce } from 'immer';
import { newUid } from '#core/character/uids.ts';
import { seededDice } from '#core/engine/dice.ts';
import { argsOf, type Command } from './command.ts';
import { systemsOf } from './hooks.ts';
import type { Vitals } from './vitals.ts';
import type { Fighter } from './standing.ts';
import { upgradedVitals } from './upgrade.ts';

/** A fighter on screen, wherever their vitals are kept: in their own play record, or in an encounter. */
export interface LiveFighter extends Fighter {
  /** `note` goes into the log. */
  change: (recipe: (draft: Vitals) => void, note?: string) => void;
  /** `note` goes into the log, in place of the command's own line. */
  send: (command: Command, note?: string) => void;
}

export function sender(fighter: Omit<LiveFighter, 'send'>): LiveFighter['send'] {
  return (command, note) => {
    const sets = systemsOf(fighter).flatMap((system) => system.commands ?? []);
    const handler = sets.flatMap(({ handlers }) => handlers.get(command.type) ?? [])[0]!;
    const seed = crypto.getRandomValues(new Int32Array(1))[0]!;
    const run = (draft: Vitals): string | undefined =>
      handler({ ...fighter, dice: seededDice(seed) }, draft, ...argsOf(command)) || undefined;
    fighter.change((draft) => void run(draft), note ?? run(structuredClone(fighter.vitals)));
  };
}

/** Changes vitals as they are stored. The recipe sees them in today's terms, and any condition that it adds gets a uid. */
export function changeStored(fighter: Fighter, stored: Vitals, recipe: (draft: Vitals) => void): void {
  const before = upgradedVitals({ ...fighter, vitals: current(stored) });
  const after = produce(before, (draft) => {
    recipe(draft);
    for (const condition of draft.conditions ?? []) condition.uid ??= newUid();
  });
  if (after === before) return;
  for (const key of Object.keys(stored)) if (!Object.hasOwn(after, key)) delete stored[key];
  Object.assign(stored, after);
}

/** A fighter whose vitals come straight from storage, made ready for the screen. */
export function liveFighter(fighter: Omit<LiveFighter, 'send'>): LiveFighter {
  const live: Omit<LiveFighter, 'send'> = {
    ...fighter,
    vitals: upgradedVitals(fighter),
    change: (recipe, note) => fighter.change((draft) => changeStored(fighter, draft, recipe), note),
  };
  return { ...live, send: sender(live) };
}
