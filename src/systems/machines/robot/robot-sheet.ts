import type { Ability, Budget, Characteristic, Stats, Value } from '#core/engine/sheet.ts';
import type { MachineSheet } from '#systems/machines/machine.ts';
import type { EntryOf } from '#core/rules/schema/entries.ts';
import type { Hand } from '#systems/machines/crew.ts';

/** Making the frame, or the AI. */
export interface Work {
  name: string;
  /** The name of the ability that is rolled. */
  ability: string;
  check: Value;
  hours: Value;
  /** In 10,000. Left out without a builder. */
  chance?: Value;
}

/** A frame with its components. */
export interface Chassis {
  frame?: EntryOf<'robot-frame'>;
  components: (EntryOf<'robot-component'> & { count: number })[];
}

export interface RobotSheet extends MachineSheet, Chassis {
  kind: 'robot';
  weaponSystems: Budget;
  arrays: Budget;
  power: Budget;
  /** Of the owner's. */
  techPoints: Value;
  /** Its figures when it acts by itself. */
  stats: Stats;
  /** The mental ones only with an AI. */
  characteristics: Characteristic[];
  /** Those that its AI has bought points in. */
  skills: Ability[];
  ai?: { points: Budget; hacking: Value };
  /** Without a `difficulty` it is welded shut. */
  panel: { id: string; name: string; difficulty?: Value };
  hasCockpit: boolean;
  pilot?: Hand;
  /** Its figures with a pilot at the controls. */
  piloted?: { name: string; stats: Stats };
  builder?: string;
  /** The frame, then any AI. */
  work: Work[];
}
