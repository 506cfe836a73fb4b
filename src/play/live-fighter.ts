import type { Command } from './command.ts';
import type { Fighter } from './standing.ts';
import type { Vitals } from './vitals.ts';

/** A fighter on screen, wherever their vitals are kept: in their own play record, or in an encounter. */
export interface LiveFighter extends Fighter {
  /** `note` goes into the log, in place of the command's own line. */
  send: (command: Command, note?: string) => void;
  change: (recipe: (draft: Vitals) => void, note?: string) => void;
}

export function withChange<One extends Omit<LiveFighter, 'change'>>(fighter: One): One & LiveFighter {
  return { ...fighter, change: (recipe, note) => fighter.send({ type: 'change', args: [recipe] }, note) };
}
