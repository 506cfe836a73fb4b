import type { Path } from '#core/character/schema.ts';
import type { Budget, Sheet, Value } from '#core/engine/sheet.ts';
import type { WeaponSize } from '#systems/gear/items.ts';
import { isWithin } from '#core/engine/problems.ts';
import type { Section } from '#core/blocks.ts';
import type { RobotSheet } from './robot/robot-sheet.ts';
import type { ShipSheet } from './ship/sheet.ts';

declare module '#core/engine/tally.ts' {
  interface Tally {
    machines: Machine[];
    /** Only in a machine's own tally. */
    machine?: Machine['kind'];
    /** What a robot's frame makes of every weapon that it mounts. */
    weaponSize?: WeaponSize;
  }
}

declare module '#core/engine/sheet.ts' {
  interface Sheet {
    /** Ships, then robots. */
    machines: Machine[];
  }
}

/** What a ship's sheet and a robot's have in common, which is all that the screens around them need. */
export interface MachineSheet {
  uid: string;
  /** Such as `['ships', 0]`. Its problems are among the character's, with paths inside this one. */
  path: Path;
  /** The player's name for it, or else its title. */
  name: string;
  /** "Yacht +5", "Medium robot". */
  title: string;
  icon: string;
  notes?: string;
  price: Value;
  /** Six or nine numbers to keep in view, with short labels. */
  headlines: { label: string; value: Value }[];
  /** Every number on its sheet, each with an id of its own, for previews and audits. */
  figures: Value[];
  /** Two to four, kept in view while it is built. */
  budgets: Budget[];
}

export type Machine = ShipSheet | RobotSheet;

/** A file may give a machine any uid, even the id of another section. */
export function sectionId({ uid }: Machine): string {
  return `machine/${uid}`;
}

/** The one that a section of this sheet describes. */
export function machineOf({ machines }: Sheet, { id }: Section): Machine {
  return machines.find((machine) => sectionId(machine) === id)!;
}

export function machineAt(machines: Machine[], path: Path): Machine | undefined {
  return machines.find((machine) => isWithin(path, machine.path));
}

/** So that a machine's address is never a number, which would be a level. */
export const ADDRESS_START = 'machine-';

export function addressOf({ uid }: Pick<Machine, 'uid'>): string {
  return ADDRESS_START + uid.replaceAll(/\W/g, '-');
}
