import { pdfText } from '#testing/pdf-text.ts';
import { technomancer } from '#testing/techniques.ts';
import { breakIntoLockedSystem } from './computers.ts';
import { fightAlone } from './encounters.ts';
import { finishDesign, startDesign } from './devices.ts';
import { buildDrone, openDronesTab } from './drones.ts';
import { importAndOpen, sample } from './import-character.ts';
import { learnTechnique } from './techniques.ts';
import { expect, test } from './test.ts';
import { downloadFrom, exportCharacter, goTo, linkOf, main, panel } from './wizard.ts';

async function flipModule(page, name) {
  await page.getByRole('button', { name: /^Optional modules/ }).click();
  const control = page.getByRole('switch', { name });
  const checked = !(await control.isChecked());
  await control.click();
  await expect(control).toBeChecked({ checked });
  await page.keyboard.press('Escape');
}

test('a technomancer builds a drone and an invention, prints them, and keeps them while the module is off', async ({
  page,
}) => {
  const requested = [];
  page.on('request', (request) => requested.push(request.url()));
  async function hasModuleCode() {
    const scripts = requested
      .filter((url) => url.endsWith('.js'))
      .map(async (url) => (await page.request.get(url)).text());
    return (await Promise.all(scripts)).some((text) => text.includes('Wild Weasel'));
  }
  await importAndOpen(page, { ...technomancer(7), modules: undefined }, 'technology');
  await expect(page.getByRole('link', { name: /^Technomancy/ })).toBeHidden();
  expect(await hasModuleCode()).toBe(false);

  await flipModule(page, 'Technomancy');
  expect(await hasModuleCode()).toBe(true);
  await goTo(page, 'Technomancy');
  await learnTechnique(page, 'Drones', 'III');
  await learnTechnique(page, 'Invent', 'I');
  await startDesign(page, 'Arc pistol');
  await finishDesign(page);
  await openDronesTab(page);
  await buildDrone(page, 'Drone III', 'Gnat');
  // 60 and 10 for the techniques, 40 for the invention and 30 for the drone.
  const points = (left) => page.getByRole('button', { name: `Tech points: ${left} left of 525` });
  await expect(points(385)).toBeVisible();
  const built = await exportCharacter(page);

  const { buffer } = await downloadFrom(page, page.getByRole('button', { name: 'PDF', exact: true }));
  const text = await pdfText(buffer);
  expect(text).toMatch(/FROM TECHNOMANCY Arc pistol/);
  expect(text).toMatch(/Gnat Drone III.*Hit points 15 75 Shield 50 250/);
  expect(text).toMatch(/Arc pistol Invention.*4d6 75/s);

  await flipModule(page, 'Technomancy');
  await expect(points(525)).toBeVisible();
  await expect(panel(page)).toContainText('Technomancy is switched off. What you chose in it is kept');
  await page.reload();
  await main(page).getByRole('button', { name: 'Switch it on' }).click();
  await expect(points(385)).toBeVisible();
  expect(await exportCharacter(page)).toEqual(built);
});

test('a level 3 system with a Lockout is designed and broken into', async ({ page }) => {
  await breakIntoLockedSystem(page);
  await page.goto('./#/credits');
  await expect(main(page)).toContainText('Based on These Lucky Stars by Sword in Board Workshop');
  await expect(page.getByRole('link', { name: 'The CC BY-NC-SA 4.0 licence' })).toBeVisible();
});

test('a link, a review and an encounter load the modules that a character needs', async ({ page }) => {
  await importAndOpen(page, sample('modules'), 'sheet');
  const link = await linkOf(page);
  const afresh = async (address) => {
    await page.goto('about:blank');
    await page.goto(address);
  };
  await afresh(link);
  await expect(page.getByRole('region', { name: 'Technomancy' })).toContainText('Gnat');

  await page.goto('./#/review');
  await page.getByLabel('Add characters').setInputFiles('src/documents/samples/v1-modules.json');
  await expect(main(page)).toContainText('3 errors');
  await afresh('./#/encounter');
  await fightAlone(page);
  await expect(main(page)).toContainText('Tamsin Orr');
  await page.reload();
  await expect(main(page)).toContainText('Heat 3');
  await page.getByRole('button', { name: 'Life and conditions' }).click();
  await page.getByRole('button', { name: 'Raise the shield' }).click();
  await expect(page.getByRole('dialog')).toContainText('Personal Energy Shield is up.');
});
