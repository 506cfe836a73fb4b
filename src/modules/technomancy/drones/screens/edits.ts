import type { Edit } from '../../../../advice/edit.ts';
import { appendAt, writeAt } from '../../../../character/edits.ts';
import type { Path } from '../../../../character/schema.ts';
import { edit } from '../../../../store/open-character.ts';
import { pathTo } from '../../stored.ts';
import type { DroneChoice } from '../schema.ts';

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
