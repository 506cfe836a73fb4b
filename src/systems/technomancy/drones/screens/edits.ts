import type { Edit } from '#core/advice/edit.ts';
import { appendAt, writeAt } from '#core/character/edits.ts';
import type { Path } from '#core/character/schema.ts';
import { edit } from '#documents/screens/open-character.ts';
import { pathTo } from '#systems/technomancy/stored.ts';
import type { DroneChoice } from '#systems/technomancy/drones/schema.ts';

export function building(label: string, choice: DroneChoice): Edit {
  return { label, recipe: (draft) => appendAt(draft, pathTo('drones'), choice) };
}

export function setting(label: string, path: Path, value: unknown): Edit {
  return { label, recipe: (draft) => writeAt(draft, path, value) };
}

/** Typing into one box is one step to undo. */
export function typeAt(label: string, path: Path, value: unknown): void {
  edit(label, (draft) => writeAt(draft, path, value), { merge: path.join() });
}
