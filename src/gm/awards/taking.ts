import type { Character } from '#core/character/schema.ts';
import { withNewUids, withUids } from '#core/character/uids.ts';
import type { Award, Share } from '#documents/exchange/award-file.ts';
import { checkCharacter } from '#documents/exchange/check-character.ts';
import { findCharacter, overwriteCharacter } from '#documents/library.ts';
import { portable, rulesOf } from '#documents/rules.ts';
import { SYSTEMS } from '#systems/registry.ts';
import { accepted, takenBack, withHomebrewOf } from './accept.ts';
import { isSpent } from './marks.ts';

// Accepting an award for a character that is saved in this browser.

const SPENT = 'Some of it has been sold or used up. Remove what is left under Log and Gear.';

export type Outcome = 'done' | 'unchanged' | { refusal: string };

async function change(id: string, label: string, next: (file: Character) => Character | string): Promise<Outcome> {
  const found = await findCharacter(id);
  if (!found) return { refusal: 'That character has been deleted.' };
  if ('unreadable' in found) return { refusal: found.unreadable };
  const file = withUids(SYSTEMS, found.character);
  const changed = next(file);
  if (typeof changed === 'string') return { refusal: changed };
  if (changed === file) return 'unchanged';
  const checked = checkCharacter({ ...portable(withNewUids(SYSTEMS, changed)), editedAt: Date.now() });
  if ('unreadable' in checked) return { refusal: checked.unreadable };
  await overwriteCharacter(id, found, label, checked.character);
  return 'done';
}

let queue: Promise<unknown> = Promise.resolve();

/** One at a time, in every tab, so that the second of two presses finds what the first has stored. */
function changeInTurn(...values: Parameters<typeof change>): Promise<Outcome> {
  const run = (): Promise<Outcome> => change(...values);
  // A page that is served without HTTPS has no locks.
  const outcome = queue
    .then(() => navigator.locks?.request('beyond-science:award', run) ?? run())
    .catch(() => ({ refusal: 'This browser is not letting the app read its saved characters.' }));
  queue = outcome;
  return outcome;
}

export function accept(id: string, award: Award, share: Share): Promise<Outcome> {
  return changeInTurn(id, 'Accept an award', (file) =>
    accepted(rulesOf(withHomebrewOf(file, award, share)), file, award, share),
  );
}

export function takeBack(id: string, award: Award): Promise<Outcome> {
  return changeInTurn(id, 'Give back an award', (file) =>
    isSpent(file, award) ? SPENT : takenBack(rulesOf(file), file, award),
  );
}
