import { writeAt } from '#core/character/edits.ts';
import type { Path } from '#core/character/schema.ts';
import { edit } from '#documents/screens/open-character.ts';
import type { Plan } from '#systems/technomancy/devices/plan.ts';
import type { Device } from '#systems/technomancy/devices/schema.ts';

/** The design that is open, and its place in the file. */
export interface Editing {
  device: Device;
  plan: Plan;
  path: Path;
}

/** With `merges`, a run of changes to one place is undone as one. */
export function change(label: string, path: Path, value: unknown, merges = false): void {
  edit(label, (draft) => writeAt(draft, path, value), { merge: merges ? path.join() : undefined });
}

/** A form, with its figures beside it where there is room. */
export const BESIDE_FIGURES = 'grid items-start gap-3 @3xl:grid-cols-[minmax(0,1fr)_25.5rem] [&_table]:table-fixed';
