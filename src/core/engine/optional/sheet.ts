import type { Path } from '#core/character/schema.ts';
import type { ModuleId } from '#core/rules/modules.ts';
import type { Value } from '#core/engine/sheet.ts';

// A module describes itself in these terms, so that the sheet, the PDF and the stat block need none of its code.

/** A figure with its unit: "DC 18", "2d6+2", "45 m". With a `value` it opens to its lines. */
export interface Shown {
  text: string;
  value?: Value;
}

/** One row of a card: the figure in the module's own game, beside the one that our bridge makes of it. */
export interface Figure {
  name: string;
  own?: Shown;
  bridged?: Shown;
}

/** A technique, a drone, a device. */
export interface ModuleCard {
  name: string;
  icon?: string;
  /** Its level, branch or state. */
  detail?: string;
  summary?: string;
  figures: Figure[];
  notes?: string[];
  rulings?: string[];
}

/** What a module adds to a sheet. */
export interface ModuleParts {
  /** A few words under its step's name. */
  status: string;
  sections: { title: string; cards: ModuleCard[] }[];
  gear: { name: string; summary: string; effects: string[]; price: Value; path: Path }[];
}

export interface ModuleSheet extends ModuleParts {
  id: ModuleId;
  name: string;
  /** The game that its own figures belong to. */
  system: string;
  attribution?: string;
}

export const BRIDGED = 'Beyond Science (house rule)';
