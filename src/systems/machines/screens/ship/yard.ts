import { createContext, use } from 'react';
import type { Edit } from '#core/advice/edit.ts';
import { writeAt } from '#core/character/edits.ts';
import type { Path } from '#core/character/schema.ts';
import type { Ship } from '#systems/machines/schema/ship.ts';
import type { ShipQuote, Shipyard } from '#systems/machines/ship/offers.ts';
import type { ShipSheet } from '#systems/machines/ship/sheet.ts';
import type { Fault } from '#core/engine/sheet.ts';
import { edit } from '#documents/screens/open-character.ts';

/** The ship being built: its sheet, its part of the file, and what is on offer for it. */
export interface Yard {
  ship: ShipSheet;
  choices: Ship;
  offers: Shipyard;
}

export const YardContext = createContext<Yard | undefined>(undefined);

export function useYard(): Yard {
  return use(YardContext)!;
}

export function optionOf(label: string, { ship, sheet }: ShipQuote): Edit {
  return { label, recipe: (draft) => writeAt(draft, sheet.path, ship) };
}

/** Want of room bars nothing: a player may overfill a hull, see the error, and then choose what goes. */
export function barsOf({ locks, sheet }: ShipQuote): Fault[] {
  return locks.filter(({ subject }) => subject !== sheet.slots.id && subject !== 'ship-lift');
}

/** The usual value is left out of the file. */
export function change(label: string, path: Path, value: unknown, usual?: unknown): void {
  edit(label, (draft) => writeAt(draft, path, value === usual ? undefined : value), { merge: path.join() });
}
