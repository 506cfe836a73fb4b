import { importAndOpen, sample } from './import-character.ts';
import { expect, test } from './test.ts';

test('searches by keyboard, follows links, and helps with a wrong address', async ({ page }) => {
  await page.goto('./');
  await expect(page.getByRole('button', { name: 'Search the rules' })).toBeVisible();
  await page.keyboard.press('ControlOrMeta+k');
  await expect(page.getByRole('combobox')).toBeFocused();
  await page.keyboard.type('persnal sheild');
  await page.keyboard.press('ArrowDown');
  await expect(page.getByRole('option').nth(1)).toHaveAttribute('aria-selected', 'true');
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/compendium\/technology\/personal-shield$/);

  await page.getByRole('region', { name: 'Unlocks' }).getByRole('link', { name: 'Shield Capacitor' }).click();
  await page.reload();
  await expect(page.getByRole('region', { name: 'Needs' })).toContainText('Personal Shield');

  await page.goto('./#/compendium/weapons/shotgnu');
  await page
    .getByRole('region', { name: 'Perhaps you meant' })
    .getByRole('link', { name: 'Shotgun', exact: true })
    .click();
  await page.getByRole('navigation', { name: 'Breadcrumb' }).getByRole('link', { name: 'Weapons' }).click();
  await expect(page.getByRole('row', { name: /^Shotgun/ })).toContainText('1,200 CR');
});

test('inside a character, answers in the dialog, knows their homebrew and keeps their undo', async ({ page }) => {
  await importAndOpen(page, sample('homebrewed'), 'identity');
  const name = page.getByLabel('Name', { exact: true });
  await name.fill('Ixa Prime');
  await page.keyboard.press('ControlOrMeta+k');
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('combobox').fill('drifter');
  await page.keyboard.press('Enter');
  await expect(dialog.getByRole('article')).toContainText('Homebrew: Vega sector');
  await dialog.getByRole('button', { name: 'Defence' }).click();
  await expect(dialog.getByRole('link', { name: 'Full page' })).toHaveAttribute('href', /abilities\/defence$/);
  await page.keyboard.press('Escape');
  await expect(name).toBeFocused();
  await page.getByRole('button', { name: /^Undo/ }).click();
  await expect(name).toHaveValue('Ixa');
});
