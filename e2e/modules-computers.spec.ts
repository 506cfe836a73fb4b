import { news, typeDice } from './computers.ts';
import { BLANK } from './import-character.ts';
import { group, press } from './locators.ts';
import { backupOf, pick } from './roster.ts';
import { expect, test } from './test.ts';

const ada = {
  ...BLANK,
  id: 'ada',
  name: 'Ada',
  race: { id: 'human' },
  class: { id: 'scum' },
  characteristics: { agility: 8, dexterity: 8, intelligence: 5, constitution: 5 },
  levels: [{ abilities: { computers: 90 } }],
  gear: [{ id: 'sci-fi-additions.comp-jack' }],
  modules: { 'sci-fi-additions': { on: true } },
};
const vault = {
  version: 1,
  name: 'Vault',
  level: 3,
  countermeasures: [{ effect: 'terminal', trigger: 'ai', reset: 'none' }],
};

test('a character breaks into a restored system with their skills, in play and on the desk', async ({ page }) => {
  const backup = backupOf([ada]);
  backup.documents.push(
    { kind: 'computer', id: 'vault', summary: { name: 'Vault' }, data: vault },
    { kind: 'computer', id: 'newer', data: { version: 2 } },
  );
  await page.goto('./');
  await pick(page, backup);
  await press(page, 'Dismiss');
  await page.goto('./#/characters/ada/play');
  const card = group(page, 'Computer systems');
  await expect(card.getByLabel('System')).toHaveValue('vault');
  expect(await card.getByRole('option', { name: /Vault/ }).evaluate((one) => one.outerHTML)).not.toMatch(/3|Terminal/);
  await press(card, 'Break in');
  await card.getByRole('switch', { name: 'In combat' }).click();
  await press(card, /^Analyze.*Computers \+10/);
  await page.getByLabel('Computers die').fill('100');
  await typeDice(page, 'Computers second die', '20');
  await expect(news(page)).toContainText('130 against 80');
  await press(card, 'Take back');
  await expect(card).not.toContainText('Terminal');

  await card.getByRole('switch', { name: 'GM’s view' }).click();
  await press(card, 'The AI detects the intruder');
  await press(card, /^Dodge/);
  await typeDice(page, 'Defence die', '50');
  await expect(news(page)).toContainText('You lose 20 life points');
  await expect(group(page, 'Vitals').getByRole('meter', { name: 'Life' })).toHaveAttribute('aria-valuenow', '60');

  await page.goto('./#/modules/sci-fi-additions');
  await expect(page.getByRole('heading', { name: 'For the GM’s eyes only' })).toBeVisible();
  await page.reload();
  await expect(page.getByRole('heading', { name: 'For the GM’s eyes only' })).toBeVisible();
  await expect(page.getByRole('main')).not.toContainText('Vault');
  await press(page, 'I am the GM');
  await expect(page.getByText('A system is damaged')).toBeVisible();
  await press(page, 'Delete Vault');
  await press(page, 'Undo');
  await page.getByRole('link', { name: /^Break in/ }).click();
  await page.getByRole('combobox', { name: 'Who breaks in' }).selectOption('ada');
  await press(page, 'Start the run');
  await press(page, /^Access with the jack/);
  await typeDice(page, 'Computers die', '30');
  await expect(news(page)).toContainText('You are in.');
});
