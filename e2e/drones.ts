import { BLANK } from './import-character.ts';

/** A technomancer of level 7 who can build most drones, and pay for several. */
export function droneBuilder(drones?) {
  return {
    ...BLANK,
    name: 'Tamsin',
    race: { id: 'human' },
    class: { id: 'scum' },
    levels: [{ adjustments: [{ target: 'tech-points', amount: 250, reason: 'A patron' }] }, {}, {}, {}, {}, {}, {}],
    ledger: [{ credits: 40_000, note: 'A patron' }],
    modules: { technomancy: { on: true, techniques: [{ id: 'drones', level: 4 }], drones } },
  };
}

export async function openDronesTab(page) {
  await page.getByRole('radio', { name: /^Drones/ }).check();
}

/** Returns its editor. */
export async function buildDrone(page, chassis, name) {
  await page.getByRole('button', { name: `Build ${chassis}`, exact: true }).click();
  const drones = page.getByRole('region', { name: 'Your drones' });
  await drones.getByLabel('Name', { exact: true }).fill(name);
  return drones.getByRole('listitem', { name, exact: true });
}

export async function hitDrone(card, points) {
  await card.getByLabel('Damage or repair').fill(String(points));
  await card.getByRole('button', { name: 'Take a hit' }).click();
}
