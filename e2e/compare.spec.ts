import { expect } from '@playwright/test';
import { importAndOpen, sample } from './import-character.ts';
import { button } from './locators.ts';
import { rosterWith } from './roster.ts';
import { test } from './test.ts';

const mara = { ...sample('mara-voss'), id: 'mara', plannedLevels: [{ abilities: { attack: 10 } }] };
const tamsin = { ...sample('modules'), id: 'tamsin' };
const choice = (page, name) => page.getByRole('combobox', { name, exact: true });
const rowOf = (page, table, name) =>
  page
    .getByRole('table', { name: table })
    .getByRole('row')
    .filter({ has: page.getByRole('rowheader', { name, exact: true }) });

test('three builds are compared on a phone, through a reload and a deletion', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await rosterWith(page, tamsin, mara);
  await page.getByRole('link', { name: 'Compare' }).click();
  await expect(choice(page, 'Build B')).toHaveValue('tamsin');
  await choice(page, 'Build C').selectOption('mara');
  await expect(choice(page, 'Level of build C').getByRole('option', { selected: true })).toHaveText(/planned/);
  await page.reload();
  await expect(rowOf(page, 'Differences', 'Attack').getByRole('cell')).toHaveCount(3);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);

  const address = page.url();
  await page.goBack();
  await button(page, `Delete ${tamsin.name}`).click();
  await expect(page.getByRole('link', { name: tamsin.name, exact: true })).toBeHidden();
  await page.goto(address);
  await expect(page.getByText('This character was deleted')).toBeVisible();
  await expect(rowOf(page, 'Differences', 'Attack').getByRole('cell')).toHaveText([/^\d+$/, /best, by \d+/]);
  await expect(rowOf(page, 'Differences', 'Strength')).toBeHidden();
  await button(page, 'Show what is the same').click();
  await expect(rowOf(page, 'The same', 'Strength')).toBeVisible();
});

test('the wizard leads to a comparison of two levels, with or without gear', async ({ page }) => {
  await importAndOpen(page, mara, 'abilities');
  await page.getByRole('button', { name: /^Level \d/ }).click();
  await page.getByRole('link', { name: 'Compare with another build' }).click();
  await expect(choice(page, 'Level of build A')).toBeVisible();
  await choice(page, 'Build B').selectOption({ index: 1 });
  await expect(rowOf(page, 'Differences', 'Best attack')).not.toContainText('Unarmed');
  await page.getByRole('switch', { name: 'With gear' }).click();
  await expect(rowOf(page, 'Differences', 'Best attack')).toContainText('Unarmed');
  await choice(page, 'Level of build B').selectOption({ index: 0 });
  await choice(page, 'Level of build A').selectOption({ index: 0 });
  await expect(page.getByText('These builds do not differ.')).toBeVisible();
});

test('the shop sorts by expected damage, and fetches the odds only when asked', async ({ page }) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await importAndOpen(page, mara, 'gear');
  const toggle = page.getByRole('switch', { name: 'Expected damage' });
  await expect(toggle).toBeVisible();
  expect(fetched.join()).not.toContain('damage-sort');
  await toggle.click();
  await expect(page.getByText(/Your best now/)).toBeVisible();
  const figures = page.getByRole('table', { name: 'Firearms' }).getByRole('button', { name: /, Expected damage: / });
  const totals = async () => (await figures.allTextContents()).map(Number);
  const bare = await totals();
  expect(bare).toEqual(bare.toSorted((a, b) => b - a));
  await choice(page, 'Foe’s armour').selectOption('AT 6');
  await expect.poll(async () => (await totals())[0]).toBeLessThan(bare[0]);
  await expect(page.getByText(/^[+−][\d.]+ vs your best$/).first()).toBeVisible();
  await figures.first().click();
  await expect(page.getByRole('dialog')).toContainText(/\d+% to hit/);
});

test('a skill says how it stands, and opens to its chances', async ({ page }) => {
  await importAndOpen(page, mara, 'abilities');
  const row = page.getByRole('listitem').filter({ has: page.getByRole('spinbutton', { name: 'Notice points' }) });
  await row.getByRole('spinbutton').fill('300');
  await expect(row.getByText('strong', { exact: true })).toBeVisible();
  await row.getByRole('button', { name: /^Notice: / }).click();
  await expect(page.getByRole('dialog')).toContainText(/Strong at level \d: \d+ to \d+ is the middle half/);
  await expect(page.getByRole('list', { name: 'Chance to pass' })).toHaveText(/Moderate.*100%.*Difficult.*100%/);
});

test('expected damage follows a purchase, and its Undo', async ({ page }) => {
  await importAndOpen(page, { ...mara, gear: [] }, 'gear');
  await page.getByRole('switch', { name: 'Expected damage' }).click();
  const best = page.getByText(/Your best now/);
  await expect(best).toContainText('Unarmed');
  const gift = button(page, 'Add Heavy Pistol as a gift or loot');
  await gift.click();
  await expect(best).toContainText('Heavy Pistol');
  await expect(page.getByRole('row').filter({ has: gift })).toContainText('same as your best');
  await page.getByRole('button', { name: /^Undo/ }).click();
  await expect(best).toContainText('Unarmed');
});
