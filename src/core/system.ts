import type { Tally } from './engine/tally.ts';

/** A subject of the game that the core knows only through this. */
export interface System {
  id: string;
  /** After the last level and the log, in the order of the registry. */
  atEnd?: (tally: Tally) => void;
}
