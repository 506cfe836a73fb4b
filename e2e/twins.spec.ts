import { importAndOpen, sample } from './import-character.ts';
import { button } from './locators.ts';
import { backupOf, pick } from './roster.ts';
import { expect, test } from './test.ts';
import { exportCharacter, main } from './wizard.ts';

const twins = sample('twins');
const notice = (page, text) => expect(page.getByText(text).first()).toBeVisible();

async function secondTab(page) {
  const other = await page.context().newPage();
  await other.goto(page.url());
  return other;
}

test('the Log saves to the entry or adjustment that was opened, whatever another tab does', async ({ page }) => {
  await importAndOpen(page, twins, 'log');
  const other = await secondTab(page);
  async function editWhile(name, [label, text], elsewhere) {
    await button(page, `Edit ${name}`).click();
    await page.getByRole('dialog').getByLabel(label, { exact: true }).fill(text);
    await button(other, `Remove ${elsewhere}`).click();
    await expect(page.getByLabel(`Remove ${elsewhere}`)).toHaveCount(0);
    await button(page, 'Save').click();
  }
  await editWhile('Bounty', ['Note', 'Reward'], 'Salvage');
  await expect(button(other, 'Edit Reward')).toBeVisible();
  await editWhile('+5 Attack', ['Amount', '50'], '+5 Attack');
  await notice(page, 'That change was not made');
  const { ledger, levels } = await exportCharacter(page);
  expect(ledger).toEqual([{ experience: 50, credits: 100, note: 'Reward' }]);
  expect(levels[0].adjustments).toEqual([twins.levels[0].adjustments[1]]);
});

test('an open item or ship stays itself when its twin goes, and says so when it goes itself', async ({ page }) => {
  await importAndOpen(page, { ...twins, gear: [{ id: 'smg' }, { id: 'smg' }, { id: 'smg', quality: 5 }] }, 'gear');
  const other = await secondTab(page);
  await button(page, 'Edit SMG').last().click();
  await button(other, 'Remove SMG').first().click();
  await expect(page.getByLabel('Remove SMG', { exact: true })).toHaveCount(1);
  await page.getByRole('dialog').getByRole('button', { name: 'Raise Quantity' }).click({ force: true });
  await notice(page, 'Each gun has its own clip');
  await page.getByLabel('Own name').fill('Bess');
  await button(other, 'Remove Bess (SMG)').click();
  await notice(page, 'Bess (SMG) has been removed.');
  await expect(page.getByRole('dialog')).toHaveCount(0);

  for (const tab of [page, other]) await tab.goto(page.url().replace(/\w+$/, 'hangar'));
  await main(page).getByRole('link', { name: 'Gadfly' }).first().click();
  await expect(page.getByLabel('Name of the ship')).toBeVisible();
  await button(other, 'Remove Gadfly').first().click();
  await notice(page, 'That ship or robot has been removed.');
});

test('the first release’s play state keeps to its things through edits made before Play is opened', async ({
  page,
}) => {
  const backup = backupOf([twins]);
  backup.documents.push({ kind: 'play', id: twins.id, updatedAt: 1, data: sample('twins-play') });
  const go = (step) => page.goto(`./#/characters/${twins.id}/${step}`);
  const left = (name, points) =>
    expect(page.getByRole('meter', { name }).first()).toHaveAttribute('aria-valuenow', points);
  await page.goto('./');
  await pick(page, backup);
  await button(page, 'Dismiss').click();
  await go('gear');
  await button(page, 'Remove Heavy Pistol').nth(1).click();
  await go('hangar');
  await button(page, 'Remove Gadfly').first().click();

  await go('play');
  await left('Gadfly, Life', '1740');
  await left('Rounds of charge', '5');
  await expect(page.getByRole('switch', { name: /near what you fear/ })).toBeChecked();
  await expect(main(page)).toContainText(/6\s*\/\s*8/);
  await expect(main(page)).not.toContainText('Destroyed');

  const other = await secondTab(page);
  await button(page, 'Edit Dazed').click();
  await button(other, 'Remove Dazed').click();
  await expect(page.getByLabel('Edit Dazed')).toHaveCount(0);
  await button(page, 'Save').click();
  await notice(page, 'Dazed has ended');

  await button(page, 'Attack with Heavy Pistol').click();
  await other.goto(page.url().replace(/play$/, 'gear'));
  await button(other, 'Remove Heavy Pistol').last().click();
  await notice(page, 'The weapon that you chose is no longer carried.');

  await go('gear');
  await button(page, 'Remove Power Cell').click();
  await page.getByRole('tab', { name: 'Equipment' }).click();
  await button(page, 'Buy Power Cell').click();
  await go('play');
  await left('Rounds of charge', '10');
});

test('rewording a homebrew bonus leaves its switch on', async ({ page }) => {
  const effects = [{ note: 'in the dark', amount: 20, to: 'hide' }];
  const entries = [{ kind: 'equipment', id: 'own.cloak', name: 'Cloak', summary: 'Grey.', price: 0, effects }];
  const homebrew = [{ format: 'beyond-science-pack', version: 1, id: 'own', revision: 1, name: 'Mine', entries }];
  await importAndOpen(page, { ...twins, homebrew, gear: [{ id: 'own.cloak' }] }, 'gear');
  await page.goto(page.url().replace(/gear$/, 'play'));
  await page.getByRole('switch', { name: /in the dark/ }).click();
  await page.goBack();
  await button(page, 'Change the design of Cloak').click();
  await page.getByLabel(/^When, such as/).fill('at night');
  await button(page, 'Save item').click();
  await page.goForward();
  await expect(page.getByRole('switch', { name: /at night/ })).toBeChecked();
});
