import type { Draft } from './draft.ts';

// A form's unsaved state outlives the form, and the tab.

const keyFor = (place: string): string => `beyond-science:homebrew-draft:${place}`;

export function keptDraft(place: string): Draft | undefined {
  try {
    return (JSON.parse(localStorage.getItem(keyFor(place)) ?? 'null') as Draft | null) ?? undefined;
  } catch {
    return undefined;
  }
}

/** `undefined` forgets it. Returns whether storage took it. */
export function keepDraft(place: string, draft: Draft | undefined): boolean {
  try {
    if (draft) localStorage.setItem(keyFor(place), JSON.stringify(draft));
    else localStorage.removeItem(keyFor(place));
    return true;
  } catch {
    return false;
  }
}
