import { expect } from '@playwright/test';
import { ENGINE_ROOM } from './engine-room.ts';
import { importAndOpen } from './import-character.ts';
import { button, group, press } from './locators.ts';
import { test } from './test.ts';

async function board(page) {
  await importAndOpen(page, ENGINE_ROOM, 'sheet');
  await page.goto(page.url().replace(/sheet$/, 'play'));
}

async function roll(within, skill, job, die) {
  await within.getByLabel(`${skill}, 1d100`).fill(String(die));
  await press(within, `Log ${skill} for ${job}`);
}

test('an engineer boosts a gun until it shorts out, and repairs it', async ({ page }) => {
  await board(page);
  const card = group(page, 'Engineer');
  const [engine, gun] = [button(group(card, 'Power'), /Engine/), button(group(card, 'Power'), /HMG/)];
  await engine.press('Enter');
  await gun.press('Enter');
  await expect(engine).toContainText('now Sub-light 0.6, then Sub-light 0.3');
  await expect(gun).toContainText('damage 105');
  await roll(card, 'Computers', 'rerouting', 20);
  await expect(card).toContainText('Check: 120');

  await press(page, 'Next round');
  await page.reload();
  await expect(card).toContainText('5% risk of a short circuit in 19 rounds');
  await expect(card).toContainText('Check: 40');

  // By the twentieth minute it is certain.
  await press(page, 'Rest');
  await expect(page.getByRole('dialog')).toContainText('may short-circuit');
  await press(page, 'Rest for 1 day');
  await expect(gun).toContainText('Damaged');
  await expect(engine).toContainText('Sub-light 0.6');

  await page.getByLabel('Life amount').fill('500');
  await press(page, 'Lose Life');
  await press(card, 'Repairs (1)');
  const dialog = page.getByRole('dialog', { name: 'Repairs' });
  await roll(group(dialog, 'On the spot'), 'Repair', 'Medium HMG mount', 20);
  await expect(dialog).toContainText('it worked');
  await press(dialog, 'Pay the dock');
  await expect(dialog).toContainText('Nothing is left to mend');
  await press(dialog, 'Close');
  await expect(gun).toContainText('Damage 95');
  await press(page, /^Undo/);
  await expect(button(card, 'Repairs')).toBeVisible();
});

test('the arrays lower the shield, hide the ship and spray', async ({ page }) => {
  await board(page);
  const card = group(page, 'Arrays');
  const flip = (name) => card.getByRole('switch', { name }).click();
  await flip('Shield up');
  await expect(group(card, 'Shield')).toContainText('Down');
  await flip('Shield up');
  await expect(group(card, 'Shield')).toContainText('1,000 of 1,000 left');
  await flip('Stealth field on');
  await expect(card).toContainText('Down this round, for the stealth field');
  await press(card, 'Spray: Nanoparticle Spray');
  await expect(card).toContainText('4 of 5 left');
  await press(card, 'Roll Notice: 80');
  await expect(page.getByRole('dialog')).toContainText('Notice 80');
});
