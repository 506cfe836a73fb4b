import { importAndOpen, sample } from './import-character.ts';
import { button } from './locators.ts';
import { downloaded, names, pick, rosterWith } from './roster.ts';
import { expect, test } from './test.ts';
import { downloadFrom } from './wizard.ts';

const mara = { ...sample('mara-voss'), id: 'mara' };
const older = { ...mara, levels: mara.levels.slice(0, 1) };
const campaign = sample('campaign');
const question = (page) => page.getByRole('dialog');
const expectAdvised = (page, name) => expect(button(question(page), name)).toHaveClass(/bg-accent/);

test('Undo brings a deleted character back over an older file of it, with its wounds', async ({ page }) => {
  await rosterWith(page, mara);
  await page.getByRole('link', { name: 'Play Mara Voss' }).click();
  await button(page, 'Lose Life').click();
  await page.goBack();
  await button(page, 'Delete Mara Voss').click();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Who will you be');
  await pick(page, older);
  await page.getByRole('link', { name: 'Play Mara Voss' }).click();
  await expect(page.getByRole('group', { name: 'Vitals' })).toContainText('115 / 115');

  await button(page, 'Undo').last().click();
  await expect(question(page)).toContainText('The one coming in is newer: it has more levels.');
  await expect(question(page)).toContainText('Level 2: New level');
  // Closing the question must not throw away the only copy.
  await page.keyboard.press('Escape');
  await page.locator('[data-toast]', { hasText: 'Deleted Mara Voss.' }).getByRole('button', { name: 'Undo' }).click();
  await expectAdvised(page, 'Replace');
  await button(page, 'Replace').click();
  await expect(page.getByRole('group', { name: 'Vitals' })).toContainText('124 / 125');
  await button(page, 'Lose Life').click();
  await page.reload();
  await expect(page.getByRole('group', { name: 'Vitals' })).toContainText('123 / 125');
});

test('an older file is advised against, an edit dates a file, and an updated campaign replaces', async ({ page }) => {
  await rosterWith(page, { ...mara, notes: 'Mine' });
  await pick(page, older);
  await expect(question(page)).toContainText('The one in this browser is newer');
  await expectAdvised(page, 'Skip');
  await button(page, 'Replace').click();
  await expect(page.getByText('Replaced Mara Voss.')).toBeVisible();
  const before = await downloaded(page, 'Export Mara Voss');
  expect(before).toEqual({ ...older, notes: 'Mine' });

  await page.goto('./#/characters/mara/identity');
  await page.getByRole('textbox', { name: 'Player' }).fill('Sam');
  await page.goBack();
  await expect(names(page)).toHaveCount(1);
  await pick(page, before);
  await expect(question(page)).toContainText('The one in this browser is newer: it was edited later.');
  await button(page, 'Skip').click();

  await pick(page, campaign);
  await expect(page.getByText(`Imported ${campaign.name}.`)).toBeVisible();
  await pick(page, {
    ...campaign,
    revision: campaign.revision + 1,
    rules: { ...campaign.rules, startingCredits: 777 },
  });
  await expect(question(page)).toContainText('777');
  await expectAdvised(page, 'Replace');
});

test('a file with private notes cannot be taken for the one to send', async ({ page }) => {
  await importAndOpen(page, { ...mara, notes: 'Secret', notesPrivate: true }, 'sheet');
  expect((await downloadFrom(page, button(page, 'Export'))).name).toBe('PRIVATE NOTES - Mara Voss.json');
  await expect(page.getByText('That file holds your private notes.')).toBeVisible();
  await button(page, 'Share').click();
  const { name, buffer } = await downloadFrom(page, button(page, 'Download the file'));
  expect([name, buffer.includes('Secret')]).toEqual(['Mara Voss.json', false]);
});
