import { button } from './locators.ts';
import { expect, test } from './test.ts';
import { importAndOpen, sample } from './import-character.ts';
import { exportCharacter, goTo, main } from './wizard.ts';

const mara = sample('mara-voss');

const row = (page, name) => page.getByRole('row').filter({ has: page.getByRole('rowheader', { name }) });

async function fillIn(page, opener, fields, action) {
  await button(page, opener).click();
  const dialog = page.getByRole('dialog');
  for (const [label, text] of Object.entries(fields)) await dialog.getByLabel(label, { exact: true }).fill(text);
  await button(dialog, action).click();
}

test('logs games and income until a level is due', async ({ page }) => {
  const advantages = [{ id: 'learning' }, { id: 'been-around' }, { id: 'wealth' }];
  await importAndOpen(page, { ...mara, advantages, levels: mara.levels.slice(0, 1), ledger: [] }, 'log');
  await expect(row(page, 'At the start')).toContainText('Been Around (50 XP)');

  await fillIn(page, 'Record a game', { 'Experience awarded': '20', Credits: '1.5k' }, 'Add to the log');
  await expect(row(page, 'Game 1')).toContainText('+23total 73+1,500');
  await expect(main(page)).toContainText('27 XP to level 2.');
  await fillIn(page, 'Record a game', { 'Experience awarded': '20' }, 'Add to the log');
  await expect(main(page)).toContainText('It is due for 1 game.');
  await button(page, 'Collect income').click();
  await expect(row(page, 'Income')).toContainText('+20,000');

  await fillIn(page, 'Add an entry', { Credits: '-300', Note: 'A bribe' }, 'Add to the log');
  await fillIn(page, 'Edit Game 1', { Experience: '30', Credits: '' }, 'Save');
  await button(page, 'Remove Income').click();
  expect((await exportCharacter(page)).ledger).toEqual([
    { kind: 'game', note: 'Game 1', experience: 30 },
    { kind: 'game', note: 'Game 2', experience: 23 },
    { note: 'A bribe', credits: -300 },
  ]);

  await button(main(page), 'Level up').click();
  await expect.poll(async () => (await exportCharacter(page)).levels.length).toBe(2);
});

test('takes a GM’s adjustment only with a reason, and marks one it does not know', async ({ page }) => {
  const levels = [mara.levels[0], { ...mara.levels[1], adjustments: [{ target: 'luck', amount: 1 }] }];
  await importAndOpen(page, { ...mara, levels }, 'log');
  await expect(main(page)).toContainText('“Luck” is not a number that can be adjusted');
  await button(page, 'Remove +1 Luck').click();

  await button(page, 'Add an adjustment').click();
  const dialog = page.getByRole('dialog');
  await page.keyboard.type('xp');
  await dialog.getByRole('radio', { name: 'Experience', exact: true }).check();
  await dialog.getByLabel('Amount').fill('-10');
  await dialog.getByLabel('From level').selectOption('Level 1');
  await button(dialog, 'Add').click();
  await expect(dialog.getByRole('alert')).toContainText('Give the reason');
  await dialog.getByLabel('Reason').fill('Memory wipe');
  await page.keyboard.press('Enter');
  await expect(button(main(page), 'Experience: 90')).toBeVisible();

  await page.getByLabel('Created at').selectOption('Created at level 2');
  await expect(button(main(page), 'Experience: 190')).toBeVisible();
  const saved = await exportCharacter(page);
  expect(saved.levels.map(({ adjustments }) => adjustments)).toEqual([
    [{ target: 'experience', amount: -10, reason: 'Memory wipe' }],
    undefined,
  ]);
});

test('uses up, stores and sells gear, and the credits add up', async ({ page }) => {
  await importAndOpen(page, { ...mara, gear: [...mara.gear, { id: 'frag-grenade', quantity: 5 }] }, 'gear');
  const menu = 'Store, sell or use up Frag Grenade';
  for (const action of ['Use up one', 'Store one']) {
    await button(page, menu).first().click();
    await button(page, action).click();
  }
  await button(page, menu).first().click();
  await fillIn(page, 'Sell', { 'How many': '2', 'Total price': '500' }, 'Sell');
  const gone = page.getByRole('listitem', { name: 'Frag Grenade' }).filter({ hasText: 'Gone' });
  await expect(gone.getByRole('button', { name: /^(Edit|Remove)/ })).toHaveAccessibleName('Edit Frag Grenade');

  await goTo(page, 'Log');
  await expect(row(page, 'Sold 2 × Frag Grenade')).toContainText('+500');
  // Mara's 22,600, less five grenades at 400, plus the sale.
  await expect(page.getByRole('region', { name: 'Credits' })).toContainText('21,100 CR left');
  expect((await exportCharacter(page)).gear.filter(({ id }) => id === 'frag-grenade')).toEqual([
    { id: 'frag-grenade', quantity: 5, status: 'gone' },
    { id: 'frag-grenade' },
    { id: 'frag-grenade', status: 'stored' },
  ]);
});
