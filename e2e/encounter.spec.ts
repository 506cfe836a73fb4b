import { expect } from '@playwright/test';
import { sample } from './import-character.ts';
import { test } from './test.ts';

const asFile = (data) => ({
  name: 'file.json',
  mimeType: 'application/json',
  buffer: Buffer.from(JSON.stringify(data)),
});

test('a GM runs a round with typed dice, through a reload, and undoes its end', async ({ page }) => {
  const press = (name, within = page) => within.getByRole('button', { name, exact: true }).click();
  const row = (name) => page.getByRole('listitem', { name, exact: true });
  const order = page.getByRole('list', { name: 'Fighters' }).getByRole('heading');
  const status = page.getByRole('status').filter({ hasText: 'Round' });
  await page.goto('./#/review');
  await page.getByLabel('Add characters').setInputFiles(asFile(sample('mara-voss')));
  await expect(page.getByRole('link', { name: 'Mara Voss' })).toBeVisible();
  await page.getByRole('link', { name: 'Encounter' }).click();
  await press('Add the party');
  await press('Add opponents');
  await page.getByLabel('How many').selectOption('2');
  await page.getByLabel('Race').selectOption('human');
  await page.getByLabel('Class').selectOption('scum');
  await press('Roll opponents');

  for (const [name, die, second] of [
    ['Mara Voss', '100', '100'],
    ['Human Scum 1', '1', '100'],
    ['Human Scum 2', '50'],
  ]) {
    await row(name).getByLabel('Initiative die').fill(die);
    if (second) await row(name).getByLabel('Initiative second die').fill(second);
  }
  await press('Start the round');
  await expect(order).toHaveText(['Mara Voss', 'Human Scum 2', 'Human Scum 1']);
  await expect(row('Human Scum 1')).toContainText('Surprised by Mara Voss');

  await press('Attack', row('Mara Voss'));
  await page.getByRole('button', { name: /^Human Scum 1/ }).click();
  await page.getByLabel('Attack die').fill('50');
  await page.getByLabel('Defence die').fill('90');
  await page.getByRole('button', { name: /^Apply/ }).click();
  await expect(page.getByRole('list', { name: 'Log' }).getByText('attacks Human Scum 1')).toHaveCount(1);
  await press('Life and conditions', row('Human Scum 2'));
  await page.getByLabel('Life amount').fill('999');
  await press('Lose Life');
  await page.keyboard.press('Escape');
  await expect(row('Human Scum 2')).toContainText('Dead');
  await press('Take back the last change');
  await expect(row('Human Scum 2')).not.toContainText('Dead');
  await press('Life and conditions', row('Human Scum 2'));
  await page.getByLabel('Life amount').fill('999');
  await press('Lose Life');
  await page.keyboard.press('Escape');
  await press('Life and conditions', row('Mara Voss'));
  await press('Add a condition');
  await page.getByRole('textbox').and(page.locator(':focus')).fill('Winded');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('button', { name: 'Remove Winded' })).toBeVisible();

  await page.reload();
  await expect(status).toContainText('Mara Voss acts');
  await expect(row('Human Scum 2')).toContainText('Dead');
  await expect(row('Mara Voss')).toContainText('Winded');
  await press('More', row('Mara Voss'));
  await press('Remove');
  await expect(order).toHaveCount(2);
  await press('Undo');
  await expect(status).toContainText('Mara Voss acts');
  await press('Next round');
  await press('Roll for all');
  await press('Start the round');
  await press('End the encounter');
  await expect(order).toHaveCount(0);
  await press('Undo');
  await expect(status).toHaveText(/Round 2 .* acts/);
  await expect(order.last()).toHaveText('Human Scum 2');
});

test('an encounter from a newer release can be downloaded, and makes way for another', async ({ page }) => {
  const data = { ...sample('encounter'), version: 2 };
  const documents = [{ kind: 'encounter', id: 'current', summary: { name: 'Encounter' }, data }];
  await page.goto('./');
  await page.getByLabel('Import').setInputFiles(asFile({ format: 'beyond-science-backup', version: 1, documents }));
  await page.getByRole('button', { name: 'Dismiss' }).click();
  await page.goto('./#/encounter');
  const saved = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download' }).click();
  expect(JSON.parse((await (await (await saved).createReadStream()).toArray()).join(''))).toEqual(data);
  await page.getByRole('button', { name: 'Remove' }).click();
  await expect(page.getByRole('button', { name: 'Add opponents' })).toBeVisible();
});
