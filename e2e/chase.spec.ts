import { expect } from '@playwright/test';
import { importAndOpen, sample } from './import-character.ts';
import { button, group, link, part, press, row } from './locators.ts';
import { openFight, ship } from './melee.ts';
import { test } from './test.ts';

const hangar = sample('journeys');

test('a journey is kept, changed and removed, and Undo brings it back', async ({ page }) => {
  await importAndOpen(page, hangar, 'hangar/machine-k3v9q1a');
  await page.getByRole('radio', { name: 'Sheet' }).check();
  const card = group(page, 'Journeys');
  await card.getByLabel('Name of the journey').fill('To the Rim');
  await card.getByLabel('Light years').fill('far');
  await expect(card.getByText('Type a distance, such as 4.367 or 1,500.')).toBeVisible();
  await card.getByLabel('Light years').fill('1,500');
  await press(card, 'Keep this journey');
  await expect(row(card, 'To the Rim')).toContainText('1,500 light years4 years');

  await press(card, 'Change To the Rim');
  await card.getByLabel('Light years').fill('4.367');
  await card.getByLabel('Add a gravity well').selectOption('gas-giant');
  await press(card, 'Save the journey');
  await press(card, 'Remove To the Rim');
  await expect(row(card, 'To the Rim')).toBeHidden();
  await press(page, 'Undo: Remove To the Rim');
  await page.reload();
  await page.getByRole('radio', { name: 'Sheet' }).check();
  await expect(row(card, 'To the Rim')).toContainText('4.367 light years, Gas giant4 days 6 hours');
});

test('a pilot outruns typed pursuers, and folds', async ({ page }) => {
  await importAndOpen(page, ship('Long Errand').machine.file, 'sheet');
  await link(page, 'Play').click();
  await press(page, 'Start a chase');
  await page.getByLabel('Gravity well').selectOption('neutron-star');
  await page.getByLabel('Radius die').fill('1');
  await expect(page.getByText('needs 20 rounds')).toBeVisible();
  await press(page, 'Add a pursuer');
  await page.getByLabel('Pursuer 2', { exact: true }).fill('Cutter');
  await page.getByLabel('Speed 2').fill('0,4');
  await press(page, 'Start the chase');
  await press(page, 'Next round');

  const chase = part(page, 'Chase');
  await expect(row(chase, 'Foe 1')).toContainText('0.4 behind Gaining: contact in 4 rounds');
  await expect(row(chase, 'Cutter (Foe 2)')).toContainText('0.6 behind Falling back 0.1 a round');
  await expect(button(chase, 'Fold')).toHaveAccessibleDescription(/inside a gravity well/);
  await press(chase, 'More for Foe 1 in the chase');
  await press(page, 'Mark as wrecked');
  await press(chase, 'Fly on');
  await page.reload();
  await press(chase, 'Fold');
  await expect(page.getByText('Folded, and got away')).toBeVisible();
});

test('a GM runs a chase in the tracker, and the quarry gets away', async ({ page }) => {
  await openFight(page, [
    ship('Long Errand', 'party'),
    ship('Corsair', 'opponents', 'flow-engine'),
    ship('Tug', 'opponents', 'twin-pulse-engine'),
  ]);
  await press(page, 'Start a chase');
  await page.getByRole('switch', { name: /^Tug/ }).click();
  await press(page, 'Start the chase');
  const chase = part(page, 'Chase');
  await press(chase, 'More for the chase');
  await press(page, 'Add a pursuer');
  await press(page, 'Give chase');
  await expect(row(chase, 'Tug')).toContainText('0.5 behind');
  await press(page, 'Roll and start');
  for (const left of ['3 rounds', '2 rounds', '1 round']) {
    await press(page, 'Next round');
    await expect(chase.getByRole('status')).toHaveText(`${left} to the edge of the well`);
    await press(page, 'Roll and start');
  }
  await expect(row(chase, 'Corsair')).toContainText('In contact');
  await press(page, 'Next round');
  await press(chase, 'Fold');
  await expect(page.getByRole('list', { name: 'Fighters' }).getByText('Long Errand')).toBeHidden();
  await press(page, 'End the encounter');
  await expect(row(page, 'Long Errand').first()).toContainText('Got away');
});

test('on a phone, a station has only the chase’s standings above it, and Fold once it can', async ({ page }) => {
  await importAndOpen(page, ship('Long Errand').machine.file, 'sheet');
  await link(page, 'Play').click();
  await page.setViewportSize({ width: 390, height: 844 });
  await press(page, 'Start a chase');
  await press(page, 'Start the chase');
  const chase = part(page, 'Chase');
  await expect(row(chase, 'Foe 1')).toBeVisible();
  await page.getByRole('radio', { name: 'Pilot' }).check();
  await expect(chase.getByText('Foe 1 is 0.5 behind')).toBeVisible();
  await expect(row(chase, 'Foe 1')).toBeHidden();
  await expect(button(chase, 'Fold')).toBeHidden();
  for (let round = 0; round < 4; round += 1) await press(page, 'Next round');
  await press(chase, 'Fold');
  await expect(page.getByText('Folded, and got away')).toBeVisible();
});
