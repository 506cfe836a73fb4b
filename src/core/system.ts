import type { Section } from './blocks.ts';
import type { Sheet } from './engine/sheet.ts';
import type { Tally } from './engine/tally.ts';

/** A subject of the game that the core knows only through this. */
export interface System {
  id: string;
  /** After the last level and the log, in the order of the registry. */
  atEnd?: (tally: Tally) => void;
  /** Its part of what a sheet shows. It runs only when one is drawn, never in `derive`. */
  describe?: (sheet: Sheet, tally: Tally) => Section[];
}
