import type { Command } from './command.ts';
import type { Fighter } from './standing.ts';

/** A fighter on screen, wherever their vitals are kept: in their own play record, or in an encounter. */
export interface LiveFighter extends Fighter {
  /** `note` goes into the log, in place of the command's own line. */
  send: (command: Command, note?: string) => void;
}
