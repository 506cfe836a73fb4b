import { sample } from '../import-character.ts';
import { backupOf } from '../roster.ts';

const mara = sample('mara-voss');
const [, guard] = sample('encounter').fighters;
const thrower = { ...guard, id: 'c', name: 'Guard 2', character: { ...mara, gear: [{ id: 'frag-grenade' }] } };
const fight = {
  ...sample('encounter'),
  version: 2,
  campaign: sample('campaign').id,
  turn: 'c',
  fighters: [thrower, ...sample('encounter').fighters],
};
const inParty = {
  format: sample('review').format,
  version: 1,
  desk: fight.campaign,
  latest: { at: 0, character: { ...mara, id: 'hurt' } },
};
const stored = (kind, id, data, name = data.name) => ({ kind, id, summary: { name }, data });

/** Legal; full of errors; with both modules; with ships and robots only; with homebrew; with nothing chosen. */
const backup = backupOf([
  { ...mara, id: 'mara' },
  { ...sample('every-key'), id: 'oru' },
  { ...sample('modules'), id: 'tamsin' },
  { ...sample('hangar'), id: 'dock' },
  { ...sample('homebrewed'), id: 'ixa' },
  { format: mara.format, version: 1, id: 'blank' },
]);
backup.documents.push(
  stored('play', 'mara', sample('play'), 'Play state'),
  stored('play', 'tamsin', sample('modules-play'), 'Play state'),
  stored('review', 'ixa', sample('review'), 'Ixa'),
  stored('review', 'twin', { ...sample('review'), approved: undefined, heldFor: 'ixa' }, 'Ixa'),
  stored('encounter', 'current', sample('encounter'), 'Encounter'),
  ...['first', 'second'].map((id) => stored('encounter', id, fight, 'Encounter')),
  stored('review', 'hurt', inParty, 'Mara Voss'),
  stored('wounds', 'hurt', sample('wounds')),
  ...sample('home').documents,
  stored('computer', 'bank', sample('computer')),
);

/** The files that fill every screen. The campaign comes first, so that the reviews are filed under it. */
export const SAVED = [sample('campaign'), sample('pack'), backup];
