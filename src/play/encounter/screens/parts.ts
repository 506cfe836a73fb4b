import type { ComponentType } from 'react';
import type { Sheet } from '#core/engine/sheet.ts';
import type { Participant } from '#play/encounter/participant.ts';

export interface TaskProps {
  fighter: Participant;
  fighters: Participant[];
  onClose: () => void;
}

/** A system's button on a fighter's row, and the dialog that it opens. */
export interface EncounterPart {
  name: string;
  Glyph: ComponentType;
  isShown: (sheet: Sheet) => boolean;
  Opened: ComponentType<TaskProps>;
  /** Stands above the order, while any fighter has the button. */
  Above?: ComponentType<Pick<TaskProps, 'fighters'>>;
}

export const ENCOUNTER_PARTS = Object.values(
  import.meta.glob<EncounterPart | EncounterPart[]>('../../../systems/*/screens/encounter-part.tsx', {
    eager: true,
    import: 'part',
  }),
).flat();

/** What can be opened for a fighter. `cards` is the id of a tab of their cards. */
export type Task =
  'attack' | 'aboard' | 'hazard' | 'sheet' | 'rename' | 'rename-group' | { cards: string } | EncounterPart;

export type Open = (fighter: Participant, task: Task) => void;

export interface Opening {
  task: Task;
  id: string;
  /** As they were called when it opened. */
  name: string;
}

/** The first tab of their cards: life, conditions and whatever else a fight wears down. */
export const STATE = { cards: 'state' };
