import { expect } from '@playwright/test';
import { newPack } from './homebrew.ts';
import { importAndOpen, sample } from './import-character.ts';
import { button } from './locators.ts';
import { fileOf, pick } from './roster.ts';
import { test } from './test.ts';
import { downloadFrom } from './wizard.ts';

const box = (scope, label) => scope.getByLabel(label, { exact: true });
const listed = (page) => page.getByRole('list', { name: 'The pack’s creatures' }).getByRole('listitem');

const downloaded = async (page, trigger) => JSON.parse((await downloadFrom(page, trigger)).buffer.toString());

test('a beast is typed in, filled in by its size, changed, and kept from players', async ({ page }) => {
  await newPack(page, 'The deep');
  await button(page, 'New creature').click();
  const form = page.getByRole('dialog');
  const block = form.getByRole('region', { name: 'Stat block' });
  await button(form, 'Save').click();
  await expect(form.getByText('Give the creature a name.')).toBeVisible();
  await box(form, 'Name').fill('Tunnel maw');
  await box(form, 'Size').selectOption('Enormous');
  await form.getByRole('switch', { name: 'Damage resistance' }).click();
  await box(form, 'Attack').fill('90');
  await box(form, 'Called').fill('Bite');
  await box(form, 'Add a special').selectOption('Venom');
  await box(form, 'Add a skill').selectOption('Notice');
  await expect(block).toContainText(/Life1,750Initiative0Attack90DefenceNone/);
  await expect(block).toContainText('125 Cut, Venom (PhR 80), Blast 1 m');
  await page.keyboard.press('Escape');
  await expect(form.getByRole('alert')).toHaveText('Your changes are not saved.');
  await button(form, 'Save').click();

  await button(page, 'Tunnel maw').click();
  await box(form, 'Life').fill('900');
  await button(form, 'Save').click();
  await page.reload();
  await expect(listed(page)).toContainText(['Life 900']);

  await button(page, 'Share').click();
  const file = button(form, 'Download the file');
  expect((await downloaded(page, file)).creatures).toHaveLength(1);
  await form.getByRole('switch', { name: /With its 1 creature/ }).click();
  expect(await downloaded(page, file)).not.toHaveProperty('creatures');
});

test('a pack that has entries for players is shared without its creatures, unless the GM says', async ({ page }) => {
  const pack = { ...sample('creature-pack'), entries: sample('award').homebrew[0].entries, id: 'vega' };
  await page.goto('./#/homebrew');
  await pick(page, pack);
  await page.getByRole('link', { name: pack.name }).click();
  await button(page, 'Share').click();
  const file = button(page, 'Download the file');
  expect(await downloaded(page, file)).not.toHaveProperty('creatures');
  await page.getByRole('switch', { name: /With its 2 creatures/ }).click();
  expect((await downloaded(page, file)).creatures).toHaveLength(2);
});

test('a creature goes out and in as a file, and a bad one changes nothing', async ({ page }) => {
  await newPack(page, 'The deep');
  const bring = (data) => page.getByLabel('Import a creature').setInputFiles(fileOf(data, 'maw.json'));
  const maw = sample('creature');
  await bring({ ...maw, life: 'lots' });
  await expect(page.getByRole('alert').filter({ hasText: 'maw.json' })).toContainText(
    '“life” should be a whole number',
  );
  await expect(listed(page)).toHaveCount(0);
  await bring(maw);
  await expect(listed(page)).toHaveCount(1);
  await bring(maw);
  await expect(page.getByText('Tunnel maw is already in The deep.').first()).toBeVisible();
  expect(await downloaded(page, button(page, 'Download Tunnel maw'))).toEqual({ ...maw, id: expect.any(String) });
  await button(page, 'Remove Tunnel maw').click();
  await expect(listed(page)).toHaveCount(0);
  await button(page, 'Undo').click();
  await expect(listed(page)).toHaveCount(1);
});

test('the first screen’s Import takes creatures too, each once', async ({ page }) => {
  const maw = sample('creature');
  await page.goto('./');
  await pick(page, maw, { ...maw, name: 'Pit maw' }, fileOf({ ...maw, life: 'lots' }, 'bad.json'));
  await expect(page.getByRole('alert').filter({ hasText: 'bad.json' })).toContainText('should be a whole number');
  await expect(page.getByText('Pit maw is kept in My creatures').first()).toBeVisible();
  await pick(page, maw);
  await expect(page.getByText('Tunnel maw is already in My creatures').first()).toBeVisible();
  await page.goto('./#/homebrew');
  await page.getByRole('link', { name: 'My creatures' }).click();
  await expect(listed(page)).toContainText(['Tunnel maw', 'Pit maw']);
});

test('a character is turned into a creature', async ({ page }) => {
  await importAndOpen(page, sample('mara-voss'), 'gear');
  await newPack(page, 'Rivals');
  await button(page, 'From a character').click();
  await page.getByRole('button', { name: /^Mara Voss/ }).click();
  await expect(page.getByRole('region', { name: 'Stat block' })).toContainText('Mara Voss');
  await button(page, 'Save').click();
  await expect(listed(page)).toContainText(['Mara Voss']);
});
