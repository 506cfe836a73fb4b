import type { Draft } from './draft.ts';
import { readLocal, writeLocal } from '#documents/storage/local.ts';

// A form's unsaved state outlives the form, and the tab.

const keyFor = (place: string): string => `beyond-science:homebrew-draft:${place}`;

export function keptDraft(place: string): Draft | undefined {
  return readLocal(keyFor(place)) as Draft | undefined;
}

/** `undefined` forgets it. Returns whether storage took it. */
export function keepDraft(place: string, draft: Draft | undefined): boolean {
  return writeLocal(keyFor(place), draft);
}
