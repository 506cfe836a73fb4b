import { expect } from '@playwright/test';
import { addFromBestiary, fightAlone, loseLife, reviewParty } from './encounters.ts';
import { importAndOpen, sample } from './import-character.ts';
import { press, row } from './locators.ts';
import { test } from './test.ts';

const card = (page, name) => page.getByRole('region', { name, exact: true });
const toList = (page) => page.getByRole('link', { name: 'Encounters', exact: true }).click();

async function choose(page, subject, item) {
  await press(page, `More for ${subject}`);
  await press(page, item);
}

test('a GM prepares an encounter, runs it, gives its loot and runs it again', async ({ page }) => {
  await reviewParty(page, sample('mara-voss'));
  await press(page, 'New encounter');
  await choose(page, 'Encounter 1', 'Rename');
  await page.getByRole('textbox', { name: 'Name' }).fill('Dock ambush');
  await page.keyboard.press('Enter');
  await press(page, 'Add fighters');
  await addFromBestiary(page, 'Street thug', 3);
  await press(page, 'Raise Number of Street thug');
  await press(page, 'Make Street thug stronger');
  await expect(row(page, 'Street thug')).toContainText('Stronger +1');
  await press(page, 'Add fighters');
  await page.getByRole('switch', { name: 'Hidden until revealed' }).click();
  await addFromBestiary(page, 'Ravager');
  await choose(page, 'Ravager', 'Edit');
  await page.getByLabel('Name', { exact: true }).first().fill('Old Fang');
  await press(page, 'Save');
  await press(page, 'Add fighters');
  await page.getByRole('radio', { name: 'Allies' }).check();
  await press(page, 'Type a creature');
  await page.getByLabel('Name', { exact: true }).first().fill('Docker');
  await press(page, 'Add');
  await page.getByRole('textbox', { name: 'Notes' }).fill('Behind the crates.');
  await card(page, 'Loot').getByLabel('Credits').fill('100000');
  await page.keyboard.press('Tab');

  await page.reload();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Dock ambush');
  await expect(row(page.getByRole('list', { name: 'Allies' }), 'Docker')).toBeVisible();
  await expect(row(page, 'Old Fang')).toContainText('Hidden');
  await press(page, 'Start the encounter');
  await loseLife(page, 'Mara Voss', 30);
  await press(page, 'End the encounter');
  await expect(card(page, 'How the party came out')).toContainText('Lost 30 life points');
  await expect(card(page, 'Foes')).toContainText(/Street thug4 standingOld Fangnever came/);
  await press(page, 'Award');
  await expect(page.getByRole('dialog').getByLabel('Credits', { exact: true })).toHaveValue(/^100,?\d{3}$/);
  await press(page, 'Give the award');
  await press(page, 'Done');
  await expect(page.getByRole('button', { name: 'Awarded: share again' })).toBeVisible();

  await press(page, 'Run it again');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Dock ambush (2)');
  await expect(page.getByRole('spinbutton', { name: 'Number of Street thug' })).toHaveValue('4');
  await expect(page.getByRole('textbox', { name: 'Notes' })).toHaveValue('Behind the crates.');
  await expect(card(page, 'The party')).toContainText('95/125');
  await choose(page, 'Dock ambush (2)', 'Delete');
  await expect(card(page, 'Prepared')).toBeHidden();
  await press(page.locator('[data-toast]'), 'Undo');
  await expect(card(page, 'Prepared')).toContainText('Street thug × 4 and Old Fang');
});

test('wounds carry through overlapping, reopened and deleted fights, until the party rests', async ({ page }) => {
  const party = page.getByRole('region', { name: /^The party/ });
  async function fightNow(lost) {
    await fightAlone(page);
    await loseLife(page, 'Mara Voss', lost);
  }
  await reviewParty(page, sample('mara-voss'));
  await fightNow(30);
  await toList(page);
  await expect(party).toContainText('counts here once it has ended');
  await fightNow(10);
  await press(page, 'End the encounter');
  await expect(party).toContainText('115/125');
  await page.goto('./#/encounter');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Encounter 1');
  await press(page, 'End the encounter');
  await expect(party).toContainText('85/125');
  await press(page, 'Reopen');
  await press(page, 'Undo');
  await expect(party).toContainText('85/125');
  await choose(page, 'Encounter 1', 'Delete');
  await page.reload();
  await expect(party).toContainText('85/125');

  await press(page, 'Rest');
  await press(page, 'Rest for 1 day');
  await expect(party).not.toContainText('85/125');
  await press(page, 'Take back');
  await fightAlone(page);
  await expect(row(page, 'Mara Voss')).toContainText('85/125');
  await press(page, 'End the encounter');
  await choose(page, 'Mara Voss', 'Start fresh');
  await expect(party).toContainText('125/125');
  await press(page, 'Take back');
  await press(page, 'Start everyone fresh');
  await expect(party).toContainText('125/125');
});

test('between fights, the GM stabilises and heals one of the party', async ({ page }) => {
  const party = card(page, 'The party now');
  await reviewParty(page, sample('mara-voss'));
  await fightAlone(page);
  await loseLife(page, 'Mara Voss', 130);
  await press(page, 'End the encounter');
  await expect(party).toContainText('Dying');
  await choose(page, 'Mara Voss', 'Stabilise');
  await expect(party).not.toContainText('Dying');
  await choose(page, 'Mara Voss', 'Damage or heal');
  await page.getByLabel('Amount').fill('25');
  await press(page, 'Heal');
  await expect(party).toContainText('20/125');
  await page.reload();
  await expect(party).toContainText(/20\/125Stabilised/);
  await expect(card(page, 'How the party came out')).toContainText('Lost 130 life points · Dying');
  await press(page, 'Take back');
  await expect(party).toContainText('5/125');
});

test('a prepared encounter takes a character’s latest version, and prints its cards', async ({ page }) => {
  await importAndOpen(page, sample('mara-voss'), 'sheet');
  await page.goto('./#/encounters');
  await press(page, 'New encounter');
  await press(page, 'Add fighters');
  await page.getByRole('radio', { name: 'Characters' }).check();
  await press(page, 'Add Mara Voss');
  await choose(page, 'Mara Voss', 'Use its latest version');
  await expect(card(page, 'Foes')).toContainText('Mara Voss changed');
  const download = page.waitForEvent('download');
  await press(page, 'Print cards');
  expect((await download).suggestedFilename()).toMatch(/encounter.1.*\.pdf$/i);
});

test('one who sits a fight out can join it late', async ({ page }) => {
  await reviewParty(page, sample('mara-voss'));
  await press(page, 'New encounter');
  await page.getByRole('switch', { name: 'Mara Voss takes part' }).click();
  await press(page, 'Start the encounter');
  await expect(page.getByText('Nobody is fighting yet')).toBeVisible();
  await press(page, 'Add fighters');
  await page.getByRole('radio', { name: 'Party' }).check();
  await press(page, 'Add Mara Voss');
  await expect(row(page, 'Mara Voss')).toContainText('125/125');
});
