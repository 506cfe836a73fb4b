import { expect } from '@playwright/test';
import { finishDesign, startDesign } from './devices.ts';
import { BLANK, importAndOpen } from './import-character.ts';
import { test } from './test.ts';

const TINKER = {
  ...BLANK,
  name: 'Tinker',
  ledger: [{ credits: 5000 }],
  gear: [{ id: 'heavy-pistol' }],
  modules: { technomancy: { on: true, techniques: [{ id: 'improvise' }, { id: 'mad-machine' }] } },
};

test('a tinker improvises a bomb, tunes a pistol, and breaks the bomb in play', async ({ page }) => {
  await importAndOpen(page, TINKER, 'technomancy');
  const design = await startDesign(page, 'Scrap bomb');
  await design.getByRole('button', { name: 'Raise Damage' }).click({ force: true });
  await expect(design.getByRole('status')).toContainText('Damage stops at 3d6');
  await design.getByLabel('Size').selectOption('large');
  await expect(design.getByRole('button', { name: 'Device level: 4' })).toBeVisible();
  await finishDesign(page);

  await page.getByRole('radio', { name: 'Workshop' }).check();
  await page.getByRole('button', { name: 'Upgrade for 400 CR' }).click();
  await page.getByRole('switch', { name: 'Damage: 55, was 50' }).click();
  await page.getByRole('button', { name: 'Buy a converter' }).click();

  await page.goto(page.url().replace(/technomancy$/, 'play'));
  await expect(page.getByRole('listitem', { name: 'Heavy Pistol' })).toContainText('55');
  const cards = page.getByRole('region', { name: 'Technomancy' });
  const bomb = cards.getByRole('group', { name: 'Scrap bomb' });
  await bomb.getByRole('button', { name: 'Use Scrap bomb' }).click();
  await expect(page.getByRole('meter', { name: 'Scrap bomb, clip' })).toHaveAttribute('aria-valuenow', '0');
  await bomb.getByLabel('Breakage, 1d100').fill('46');
  await bomb.getByRole('button', { name: 'Log Breakage' }).click();
  await expect(bomb.getByRole('status')).toHaveText('46 against 46%: it breaks.');

  await cards.getByRole('button', { name: 'Lose Bio-field converter, Charges' }).click();
  await expect(cards.getByText('Adds 1 charge from 1 hour.')).toBeVisible();
});
