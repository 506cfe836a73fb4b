import { findOnPath } from '../scripts/find-chromium.ts';
import { button } from './locators.ts';
import { expect, test } from './test.ts';
import { expectDrawn } from './preview.ts';
import { choose, goTo, main, newCharacter } from './wizard.ts';

const executablePath = findOnPath(['firefox', 'firefox-esr']);
test.skip(!executablePath, 'Firefox is not installed');
// This channel drives an ordinary Firefox. Its download event never fires, so the PDF is checked in the preview.
test.use({ browserName: 'firefox', channel: 'moz-firefox', launchOptions: { executablePath } });

test('in Firefox, a character is made, kept through a reload, shown and printed', async ({ page }) => {
  const errors = [];
  page.on('pageerror', ({ message }) => errors.push(message));
  await newCharacter(page);
  await choose(page, 'Race', 'Lupa');
  await choose(page, 'Class', 'Scum');
  await goTo(page, 'Identity');
  // Through this channel, `fill` sets the value without React hearing of it.
  await page.getByLabel('Name', { exact: true }).pressSequentially('Vixen');
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();

  await page.reload();
  await page.getByRole('link', { name: 'Sheet', exact: true }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Vixen');
  await expect(main(page)).toContainText('Lupa Scum');
  await button(page, 'Print options').click();
  await expectDrawn(page);
  expect(errors).toEqual([]);
});
