import { BLANK, sample } from './import-character.ts';
import { button } from './locators.ts';
import { cards, downloaded, fillStorage, pick, rosterWith } from './roster.ts';
import { expect, test } from './test.ts';

const mara = { ...sample('mara-voss'), id: 'mara' };
const vitals = (page) => page.getByRole('group', { name: 'Vitals' });

test('with storage full, play is marked and backed up, an import does not boast, and a reload owns up', async ({
  page,
}) => {
  await rosterWith(page, mara);
  await page.getByRole('link', { name: 'Play Mara Voss' }).click();
  await fillStorage(page);
  await button(page, 'Lose Life').click();
  const { documents } = await downloaded(page, 'Back up everything');
  expect(documents.find(({ kind }) => kind === 'play').data.vitals.lifeLost).toBe(1);
  await page.goBack();
  await expect(cards(page)).toHaveCount(1);
  await pick(page, sample('campaign'));
  await expect(page.getByText(/is not saved: this browser’s storage is full/)).toBeVisible();
  await expect(page.getByText(/^Imported/)).toBeHidden();

  page.on('dialog', (dialog) => dialog.accept());
  await page.reload();
  await expect(page.getByText('Some recent changes could not be saved')).toBeVisible();
  await page.getByRole('link', { name: 'Play Mara Voss' }).click();
  const makeRoom = await fillStorage(page);
  await button(page, 'Lose Life').click();
  await expect(button(page, 'Not saved')).toBeVisible();
  await makeRoom();
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(button(page, 'Not saved')).toBeHidden();
  await page.reload();
  await expect(vitals(page)).toContainText('124 / 125');
  await expect(page.getByText('Some recent changes could not be saved')).toBeHidden();
});

test('presses in two tabs on one play sheet all count, in one record', async ({ page, context }) => {
  await rosterWith(page, mara);
  const tabs = [await context.newPage(), await context.newPage()];
  for (const tab of tabs) await tab.goto('./#/characters/mara/play');
  const pressOften = (lose) => Array.from({ length: 5 }, (_, index) => setTimeout(() => lose.click(), index * 20));
  for (const tab of tabs) await expect(vitals(tab)).toBeVisible();
  await Promise.all(tabs.map((tab) => button(tab, 'Lose Life').evaluate(pressOften)));
  for (const tab of tabs) await expect(vitals(tab)).toContainText('115 / 125');
  expect((await downloaded(page, 'Back up')).documents.map(({ kind }) => kind)).toEqual(['character', 'play']);
});

test('a backup file keeps itself up to date', async ({ page }) => {
  // The picker is the system's. The handle that stands in for its answer is a real one.
  await page.addInitScript(() => {
    globalThis.showSaveFilePicker = async () =>
      (await navigator.storage.getDirectory()).getFileHandle('safe.json', { create: true });
  });
  const written = () =>
    page.evaluate(async () => {
      const text = await (await (await globalThis.showSaveFilePicker()).getFile()).text();
      return JSON.parse(text).documents.map(({ id }) => id);
    });
  await rosterWith(page, mara);
  await button(page, 'Keep them safe').click();
  await button(page, 'Choose a file').click();
  await expect(page.getByText('safe.json is kept up to date.')).toBeVisible();
  expect(await written()).toEqual(['mara']);
  await page.keyboard.press('Escape');
  await pick(page, { ...BLANK, id: 'zoe' });
  await expect.poll(written).toEqual(['mara', 'zoe']);
});

test.describe('in Safari', () => {
  test.use({
    userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Version/17.5 Safari/604.1',
    viewport: { width: 390, height: 844 },
  });

  test('the first character worth keeping leads to a file or the installed app', async ({ page }) => {
    await page.addInitScript(() => {
      navigator.storage.persist = async () => false;
      delete globalThis.showSaveFilePicker;
    });
    await rosterWith(page, mara);
    await expect(page.getByText('This browser deletes your work if you stay away for 7 days.')).toBeVisible();
    await button(page, 'Keep it safe').click();
    await expect(page.getByRole('dialog')).toContainText('Add to Home Screen');
    expect((await downloaded(page, 'Back up now')).documents).toHaveLength(1);
  });
});
