import { expect } from '@playwright/test';
import { importAndOpen } from './import-character.ts';
import { press } from './locators.ts';
import { inEncounter, psychic } from './psychic.ts';
import { test } from './test.ts';

test('a typed power is matched or kept, and another is chosen from the list', async ({ page }) => {
  await importAndOpen(page, psychic('telekinetic  armor', 'Pyrokinesis'), 'genetics');
  const powers = page.getByRole('combobox', { name: 'Psychic power' });
  await expect(powers.locator('option:checked')).toHaveText(['Psychokinetic Armour', 'Pyrokinesis']);
  await powers.last().selectOption({ label: 'Mind Reading' });
  await page.goto(page.url().replace(/genetics.*/, 'sheet'));
  await expect(page.getByRole('group', { name: 'Mind Reading' }).getByRole('row', { name: /^Zen/ })).toContainText(
    '240 to resist',
  );
  await page.goto('./#/compendium/powers/mind-reading');
  await expect(page.getByRole('row', { name: /^Moderate/ })).toContainText('100 to resist');
  await expect(page.getByRole('link', { name: 'Psionic Potential' })).toBeVisible();
});

test('on a phone, a psychic concentrates through a reload, strikes, and maintains a shield', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await importAndOpen(page, psychic('Psychokinetic Impact', 'Psychokinetic Shield'), 'sheet');
  await page.goto(page.url().replace(/sheet$/, 'play'));
  const dialog = page.getByRole('dialog');
  await page.getByRole('radio', { name: 'Psionics' }).check();
  await page.getByRole('switch', { name: 'Concentrate' }).click();
  for (const potential of [60, 60, 70]) {
    await press(page, 'Next round');
    await expect(page.getByRole('button', { name: `Psychic potential: ${potential}` })).toBeVisible();
  }
  await page.reload();
  await press(page, 'Use Psychokinetic Impact');
  await dialog.getByLabel('Potential, 1d100').fill('55');
  await press(dialog, 'Log Psychokinetic Impact');
  await expect(dialog.getByRole('status')).toContainText('Strength 10, damage 30');
  await press(dialog, 'Attack with it');
  await expect(dialog).toContainText('Psychokinetic Impact');
  await page.keyboard.press('Escape');

  await press(page, 'Use Psychokinetic Shield');
  await dialog.getByLabel('Potential, 1d100').fill('75');
  await press(dialog, 'Log Psychokinetic Shield');
  await press(dialog, 'Done');
  await press(page, 'Next round');
  await expect(page.getByRole('list', { name: 'Powers at work' }).getByRole('listitem')).toHaveText([
    /Shield.*495 life/,
  ]);
});

test('in an encounter, a mind is read until its owner resists', async ({ page }) => {
  await inEncounter(page, psychic('Mind Reading'));
  const row = (name) => page.getByRole('listitem', { name, exact: true, includeHidden: true });
  await press(row('Sefa'), 'Psionics');
  await press(page, 'Use Mind Reading');
  await page.getByLabel('Distance').selectOption({ label: 'Touching: +20' });
  await page.getByLabel('Potential, 1d100').fill('20');
  await page.getByLabel('Guard resists, 1d100').fill('10');
  await press(page, 'Log Mind Reading');
  await press(page, 'Done');
  await expect(row('Guard')).toContainText('Mind read');
  await page.getByLabel('Guard resists, 1d100').fill('99');
  await press(page, 'Log Guard’s check');
  await expect(row('Guard')).not.toContainText('Mind read');
});
