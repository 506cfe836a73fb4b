import { expect } from '@playwright/test';
import { COCKPIT } from './cockpit.ts';
import { addFromBestiary } from './encounters.ts';
import { importAndOpen } from './import-character.ts';
import { button, group, link, part, press, row, type } from './locators.ts';
import { test } from './test.ts';

const dialog = (page, name) => page.getByRole('dialog', { name });

test('on a play sheet a pilot trades, evades, loses a dogfight and rams', async ({ page }) => {
  await importAndOpen(page, COCKPIT, 'sheet');
  await link(page, 'Play').click();
  const card = group(page, 'Pilot');
  await press(group(card, 'Broadside'), 'Attack +10 Defence 65');
  await press(card, 'Evade Defence 90');
  await expect(card).toContainText('The pilot cannot attack while evading.');

  await press(card, /^Sharp turn/);
  const turn = dialog(page, 'Vectored thrust');
  await press(turn, /^90°/);
  await press(turn, 'Foe 1');
  await press(turn, 'My dice');
  await type(turn, { 'Their Piloting': 110, 'Piloting die': 20, 'Their die': 70 });
  await expect(turn).toContainText('Turns 90°. Gadfly is surprised by Foe 1 until this round ends.');
  await press(turn, 'Apply');

  await page.reload();
  await press(card, 'Defend');
  const defend = dialog(page, 'Defend');
  await expect(defend).toContainText('Surprised −90');
  await type(defend, { 'Their total': 40, 'Defence die': 50 });
  await press(defend, 'Apply');
  await expect(button(group(card, 'Cautious'), /^Attack −30/)).toBeDisabled();
  await expect(card).toContainText('broadside and caution are fixed this round');

  await press(page, 'Next round');
  await expect(button(card, /^Evade/)).toHaveAttribute('aria-pressed', 'false');
  await press(card, 'Ram 420 damage');
  const ram = dialog(page, 'Ramming speed');
  await type(ram, { 'Their defence': 60, 'Their AT': 8, Movement: 5, 'Attack die': 70, 'Defence die': 30 });
  await expect(part(ram, 'Result for Foe 1')).toContainText('Hit for 20%: 30 life points');
  await expect(part(ram, 'Result for Gadfly')).toContainText('Hit for 40%: 60 life points');
  await press(ram, 'Apply');
  await expect(card).toContainText('The pilot has rammed this round.');
  await press(page, /^Undo/);
  await expect(button(card, /^Ram/)).toBeEnabled();
});

test('a GM flies a foe’s ship from its row', async ({ page }) => {
  await page.goto('./#/encounters');
  await press(page, 'Fight now');
  await page.getByRole('radio', { name: 'Allies' }).click();
  await addFromBestiary(page, 'Merchant freighter');
  await press(page, 'Add fighters');
  await addFromBestiary(page, 'Interceptor');
  await press(page, 'Roll and start');

  const foe = row(page, 'Interceptor');
  const card = group(page, 'Pilot');
  await press(foe, 'Bridge');
  await press(group(card, 'Broadside'), /^Attack \+20/);
  await press(card, /^Sharp turn/);
  const turn = dialog(page, 'Vectored thrust');
  await expect(button(turn, /^Merchant freighter/)).toHaveAttribute('aria-pressed', 'true');
  await type(turn, { Modifier: 900 });
  await press(turn, 'Roll');
  await expect(turn).toContainText('Merchant freighter is surprised by Interceptor');
  await press(turn, 'Done');

  await press(card, /^Ram/);
  const ram = dialog(page, 'Ramming speed');
  await expect(button(ram, /^Merchant freighter Surprised/)).toBeVisible();
  await type(ram, { Movement: 1 });
  await ram.getByText('More', { exact: true }).click();
  await type(ram, { 'Attack modifier': 400 });
  await press(ram, 'Roll');
  await expect(part(ram, 'Result for Interceptor')).toContainText('Hit for');
  await press(ram, 'Done');
  await press(dialog(page, 'Interceptor'), /^Undo/);
  await press(card, /^Evade/);
  await page.keyboard.press('Escape');

  await expect(foe).toContainText('Evading');
  await expect(foe).toContainText('Broadside × 2');
  await expect(row(page, 'Merchant freighter')).toContainText('Surprised by Interceptor');
  await press(page, 'Next round');
  await expect(foe).not.toContainText('Evading');
  await expect(foe).toContainText('Broadside × 2');
  await expect(row(page, 'Merchant freighter')).not.toContainText('Outflown');
});
