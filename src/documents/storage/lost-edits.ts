import { refusedWrites } from './journal.ts';
import { ifAllowed } from './local.ts';

// Edits that fit nowhere end with their tab, and the next visit must say so. Full storage takes no mark, but it does
// let a key be removed: so the mark is that the second of these is missing.
const [WATCHING, NOTHING_LOST] = ['beyond-science:watching', 'beyond-science:nothing-lost'];

function isAtRisk(): boolean {
  return Object.values(refusedWrites.getState()).some(({ isInMemoryOnly }) => isInMemoryOnly);
}

/** Storage that is blocked, or already full, cannot be watched. */
function watch(): void {
  for (const key of [NOTHING_LOST, WATCHING]) localStorage.setItem(key, 'yes');
}

function mark(): void {
  localStorage.removeItem(isAtRisk() ? NOTHING_LOST : WATCHING);
  if (!isAtRisk()) watch();
}

/** Warns before the tab closes on edits that fit nowhere. Returns whether an earlier tab had some. */
export function watchForLostEdits(): boolean {
  const wereLost = ifAllowed(() => localStorage.getItem(WATCHING) && !localStorage.getItem(NOTHING_LOST));
  ifAllowed(watch);
  refusedWrites.subscribe(() => ifAllowed(mark));
  addEventListener('beforeunload', (event) => {
    if (isAtRisk()) event.preventDefault();
  });
  return Boolean(wereLost);
}
