import { freighter, shipRecruit, starfighter } from '#testing/ship-fights.ts';
import { button, press } from './locators.ts';
import { foe, openFight } from './melee.ts';
import { expect, test } from './test.ts';

const entry = (ship, side, die) => ({ ...shipRecruit(ship, side), id: ship.uid, vitals: {}, die });
const attacks = (page) => page.getByRole('list', { name: 'Attacks' }).locator('summary');

test('a ship fires all its guns in one click, and its dialog offers nothing that needs a body', async ({ page }) => {
  await openFight(page, [
    entry(freighter, 'party', 80),
    entry(starfighter, 'opponents', 10),
    { ...foe('Thug'), die: 10 },
  ]);
  await press(page, 'Start the round');
  await press(page, 'Targets for Honest Margin');
  const dialog = page.getByRole('dialog');
  await expect(button(dialog, 'Every manned gun')).toHaveAttribute('aria-pressed', 'true');
  await press(dialog, 'In detail');
  await expect(dialog.getByText('Cover', { exact: true })).toBeVisible();
  await expect(dialog.getByText(/^(Called shot|Fatigue|Point blank)/)).toHaveCount(0);
  await page.keyboard.press('Escape');

  await press(page, 'Attack Gadfly with Honest Margin, 2 attacks');
  await expect(attacks(page)).toHaveCount(2);
  await page.keyboard.press('Escape');
  await page.reload();
  await expect(button(page, 'Has attacked: Honest Margin')).toBeVisible();
});
