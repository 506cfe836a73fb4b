import { onDocumentsChange } from './changes.ts';
import { ifAllowed } from './local.ts';

const KEY = 'beyond-science:visited';

function markVisit(): boolean {
  const isFirst = localStorage.getItem(KEY) === null;
  localStorage.setItem(KEY, 'yes');
  return isFirst;
}

let isUntouched = ifAllowed(markVisit) ?? false;
onDocumentsChange(() => (isUntouched = false));

/** On a first visit nothing has been saved yet, so a screen need not wait for the database to say so. */
export function isLikelyEmpty(): boolean {
  return isUntouched;
}
