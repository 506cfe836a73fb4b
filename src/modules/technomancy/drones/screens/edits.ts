import type { Edit } from '../../../../advice/edit.ts';
import { appendAt, writeAt } from '../../../../character/edits.ts';
import type { Path } from '../../../../character/schema.ts';
import { edit } from '../../../../store/open-character.ts';
import { pathTo } from '../../stored.ts';
import type { DroneChoice } from '../schema.ts';

const KEY_DIGITS = 36;

/** The key is random, so that a new drone never takes over the damage of one that was removed. */
export function building(label: string, choice: DroneChoice): Edit {
  const key = crypto.getRandomValues(new Uint32Array(1))[0]!.toString(KEY_DIGITS);
  return { label, recipe: (draft) => appendAt(draft, pathTo('drones'), { ...choice, key }) };
}

export function setting(label: string, path: Path, value: unknown): Edit {
  return { label, recipe: (draft) => writeAt(draft, path, value) };
}

/** Typing into one box is one step to undo. */
export function typeAt(label: string, path: Path, value: unknown): void {
  edit(label, (draft) => writeAt(draft, path, value), { merge: path.join() });
}
