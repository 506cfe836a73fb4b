import type { Vitals } from '../character/vitals.ts';
import type { Fighter } from '../engine/play/standing.ts';

/** A fighter on screen, wherever their vitals are kept: in their own play record, or in an encounter. */
export interface LiveFighter extends Fighter {
  /** `note` goes into the log. */
  change: (recipe: (draft: Vitals) => void, note?: string) => void;
}
