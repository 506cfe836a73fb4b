import { freighter } from '#testing/ship-fights.ts';
import { addFromBestiary, fightAlone, reviewParty } from './encounters.ts';
import { importAndOpen, sample } from './import-character.ts';
import { button, group, press, row } from './locators.ts';
import { expect, test } from './test.ts';

const MARA = sample('mara-voss');

test.use({ viewport: { width: 1440, height: 900 } });

test('a gunner fires at a module, and the ship loses a gun and its air', async ({ page }) => {
  await importAndOpen(page, { ...MARA, ships: [{ ...freighter, paid: 0, pilot: { owner: true } }] }, 'sheet');
  await page.goto(page.url().replace(/sheet$/, 'play/freighter'));
  const [dialog, gunner, hull] = [page.getByRole('dialog'), group(page, 'Gunner 1'), group(page, 'Hull')];
  const fire = button(gunner, /^Fire /);

  await fire.click();
  await press(group(dialog, 'Part of the ship'), 'Engine −80');
  await press(dialog, 'Over 25%');
  await expect(dialog).toContainText('Called shot −40');
  await press(dialog, 'My dice');
  await dialog.getByLabel('Attack die').fill('50');
  await expect(dialog).toContainText('Called shot: engine');
  await press(dialog, 'Apply');
  await expect(gunner).toContainText('Used this round');

  await button(page, 'Defend').first().click();
  await dialog.getByLabel('Their total').fill('400');
  await dialog.getByLabel('Defence die').fill('50');
  await press(dialog, 'Next');
  await dialog.getByLabel('Their damage').fill('900');
  await press(group(dialog, 'Part of the ship'), /^Medium HMG mount/);
  await dialog.getByLabel('Critical die').fill('50');
  await dialog.getByLabel('Critical resistance die').fill('10');
  await press(dialog, 'Apply');
  await page.reload();
  await expect(hull).toContainText('Medium HMG mount: damaged, and cannot fire.');
  await expect(fire).toHaveAttribute('aria-disabled', 'true');

  await hull.getByRole('combobox', { name: 'Part of the ship' }).selectOption('air');
  await press(hull, 'Damage it');
  await expect(hull).toContainText('air for 24 hours');
  await hull.getByRole('combobox', { name: 'Part of the ship' }).selectOption('bridge');
  await press(hull, 'Decompress it');
  await expect(hull).toContainText(`${MARA.name} is in vacuum`);
  await button(page, 'Next round').first().click();
  await expect(page.getByText(/Vacuum, round 2/).first()).toBeVisible();
  await press(hull, `Take shelter: ${MARA.name}`);
  await expect(group(page, 'Pilot')).toContainText('cannot work it: sheltering');
});

test('a person picks a module on a ship’s diagram', async ({ page }) => {
  await reviewParty(page, { ...MARA, id: 'mara' });
  await fightAlone(page);
  await press(page, 'Add fighters');
  await addFromBestiary(page, 'Merchant freighter');
  await press(page, 'Roll and start');
  await press(row(page, MARA.name), 'Attack');
  const dialog = page.getByRole('dialog');
  const plan = dialog.getByRole('img', { name: /^Hull of the/ });
  await plan.locator('g:has(> title:text-matches("Engine"))').click();
  await expect(button(group(dialog, 'Part of the ship'), /Engine/)).toHaveAttribute('aria-pressed', 'true');
  await button(group(dialog, 'Part of the ship'), 'Bridge −100').press('Enter');
  await expect(dialog).toContainText('Called shot −100');
});
