import { onDocumentsChange } from './changes.ts';

const KEY = 'beyond-science:visited';

function markVisit(): boolean {
  try {
    const isFirst = localStorage.getItem(KEY) === null;
    localStorage.setItem(KEY, 'yes');
    return isFirst;
  } catch {
    return false;
  }
}

let isUntouched = markVisit();
onDocumentsChange(() => (isUntouched = false));

/** On a first visit nothing has been saved yet, so a screen need not wait for the database to say so. */
export function isLikelyEmpty(): boolean {
  return isUntouched;
}
