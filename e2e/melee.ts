import { thug } from '#testing/creatures.ts';
import { sample } from './import-character.ts';

const creature = (name, figures) => ({ ...thug, id: name.toLowerCase().replace(' ', '-'), name, ...figures });

export const friend = (name, file = 'mara-voss') => ({
  id: name,
  name,
  side: 'party',
  character: sample(file),
  vitals: {},
});

export const foe = (name, figures) => ({
  id: name,
  name,
  side: 'opponents',
  creature: creature(name, figures),
  vitals: {},
});

/** A piloted yacht with a fold drive. */
export function ship(name, side, engine = 'impulse-engine') {
  const file = sample('journeys');
  const [yacht] = file.ships;
  yacht.modules[0].id = engine;
  Object.assign(yacht, { name, pilot: { name: 'Ixa', figures: { piloting: 120 } } });
  return { id: name, name, side, machine: { file, uid: yacht.uid }, vitals: {} };
}

export const group = (name, count, more) =>
  Array.from({ length: count }, (_, index) => ({
    ...foe(name),
    id: `${name} ${index + 1}`,
    name: `${name} ${index + 1}`,
    group: { id: name, name },
    ...more,
  }));

/** Twelve rows of twenty fighters, and two more who wait. */
export const melee = () => [
  ...['Mara Voss', 'Ilo', 'Kesh'].map((name) => friend(name)),
  friend('Tamsin Orr', 'modules'),
  ...group('Thug', 5),
  ...group('Pirate', 5),
  ...['Captain Dray of the Long Night', 'Sniper', 'Lookout', 'Pilot', 'Cook'].map((name) => foe(name)),
  foe('Ravager', { grade: 'elite', life: 345, damageResistance: true, attacks: [{ name: 'Claws' }] }),
  ...group('Guard', 2, { hidden: true }),
];

/** Opens a running fight of these. */
export async function openFight(page, fighters) {
  const notes = 'The captain flees at half life.';
  const data = { version: 3, name: 'Dock ambush', notes, stage: 'running', round: 1, fighters };
  const documents = [{ kind: 'encounter', id: 'melee', summary: { name: data.name }, data }];
  const buffer = Buffer.from(JSON.stringify({ format: 'beyond-science-backup', version: 1, documents }));
  await page.goto('./');
  await page.getByLabel('Import').setInputFiles({ name: 'backup.json', mimeType: 'application/json', buffer });
  await page.getByRole('button', { name: 'Dismiss' }).click();
  await page.goto('./#/encounter');
  await page.getByRole('list', { name: 'Fighters' }).waitFor();
}
