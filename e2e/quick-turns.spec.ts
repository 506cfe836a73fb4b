import { expect } from '@playwright/test';
import { button, press, row } from './locators.ts';
import { foe, group, openFight } from './melee.ts';
import { test } from './test.ts';

const round = (page) =>
  page
    .getByRole('status')
    .filter({ hasText: /^Round \d+ / })
    .first();
const attacks = (page) => page.getByRole('list', { name: 'Attacks' }).locator('summary');
const log = (page) => page.getByRole('list', { name: 'Log', includeHidden: true });

/** Nobody falls, whatever the dice. */
const hero = (name, figures) => ({ ...foe(name, { life: 9000, ...figures }), side: 'party' });

/** They act in the order given. */
async function begin(page, ...rows) {
  await openFight(
    page,
    rows.flatMap((members, index) => [members].flat().map((one) => ({ ...one, die: 80 - index * 20 }))),
  );
  await press(page, 'Start the round');
}

/** Counts what the page is sent, not what the journey means to send. */
async function clicksIn(page, steps) {
  await page.evaluate(() => {
    if (window.clicks === undefined) addEventListener('pointerdown', () => (window.clicks += 1), true);
    window.clicks = 0;
  });
  await steps();
  return page.evaluate(() => window.clicks);
}

test('five mooks take 2 clicks, or 4 with a new target, and one foe takes 2', async ({ page }) => {
  await begin(
    page,
    group('Thug', 5),
    foe('Boss', { attacksPerRound: 2, attacks: [{ name: 'Claws' }] }),
    hero('Mara'),
    hero('Ilo'),
  );
  const spread = await clicksIn(page, async () => {
    await press(page, 'Attack Mara and Ilo with Thug, 5 attacks');
    await expect(attacks(page)).toHaveText([/1 on Mara/, /2 on Mara/, /3 on Mara/, /4 on Ilo/, /5 on Ilo/]);
    await press(page, 'Next turn');
    await expect(round(page)).toContainText('Boss acts');
  });
  await press(page, 'Undo');
  await expect(button(page, 'Has attacked: Thug')).toBeVisible();
  await press(page, 'Undo');
  await expect(log(page)).toContainText('Undone: Thug attacks Mara and Ilo');

  const aimed = await clicksIn(page, async () => {
    await press(page, 'Targets for Thug');
    await press(page.getByRole('group', { name: 'Targets' }), /^Ilo/);
    await press(page, 'Roll 5 attacks');
    await expect(attacks(page)).toHaveText(Array.from({ length: 5 }, () => /on Ilo/));
    await press(page, 'Next turn');
    await expect(round(page)).toContainText('Boss acts');
  });
  const lone = await clicksIn(page, async () => {
    await press(page, 'Attack Mara with Boss, 2 attacks');
    await expect(attacks(page)).toHaveCount(2);
    await press(page, 'Next turn');
    await expect(round(page)).toContainText('Mara acts');
  });
  expect({ spread, aimed, lone }).toEqual({ spread: 2, aimed: 4, lone: 2 });

  await press(page, 'Next turn');
  await press(page, /^Attack .* with Ilo/);
  await press(page, 'Roll next round');
  await expect(round(page)).toContainText(/Round 2 .* acts/);
  await page.reload();
  await row(page, 'Thug').getByRole('heading').click();
  await expect(button(page, /^Attack Ilo with Thug/)).toBeVisible();
});

test('players type their own defence dice, and each attack opens to its working', async ({ page }) => {
  const claws = { creature: foe('Rat', { attacks: [{ name: 'Bite' }] }).creature };
  await begin(page, group('Rat', 3, claws), hero('Mara'));
  await press(page, 'Targets for Rat');
  await page.getByRole('switch', { name: 'Players roll their own defence dice' }).click();
  await press(page, 'Roll 3 attacks');
  for (const [rat, defence] of [
    [1, 40],
    [2, 10],
  ]) {
    await expect(page.getByRole('dialog')).toContainText(`Rat ${rat} attacks Mara, who defends at ${defence}`);
    await expect(page.getByLabel('Defence die')).toBeFocused();
    await page.keyboard.type('55');
    await page.keyboard.press('Enter');
  }
  await expect(attacks(page)).toHaveCount(2);
  await expect(log(page)).not.toContainText('attacks Mara');
  await press(page, 'Roll the rest');
  await expect(attacks(page)).toHaveText([/against 95/, /against 65/, /Rat 3/]);
  await expect(log(page)).toContainText(/Rat 2 .* against 65/);
  await attacks(page).nth(1).click();
  await page.getByText('How it adds up').click();
  await expect(page.getByRole('region', { name: 'Result' })).toContainText('Repeated defence');
});

test('an attack on a group picks the most hurt, and a burst can catch them all', async ({ page }) => {
  const vitals = [{ lifeLost: 999 }, {}, { lifeLost: 30 }, {}];
  const thugs = group('Thug', 4).map((one, index) => ({ ...one, vitals: vitals[index] }));
  await begin(page, hero('Mara', { attacks: [{ weapon: 'assault-rifle' }] }), thugs);
  await press(row(page, 'Mara'), 'Attack');
  const chosen = page.getByRole('group', { name: 'Which' }).getByRole('button', { pressed: true });
  await expect(chosen).toHaveText([/^Thug 3/]);
  await press(page, /^Burst/);
  await press(page, 'Thug 3 of 4 up');
  await expect(chosen).toHaveText([/^Thug 2/, /^Thug 3/, /^Thug 4/]);
  await press(page, 'My dice');
  await page.getByLabel('Attack die').fill('50');
  await press(page, 'Roll');
  await expect(page.getByRole('region', { name: /^Result for Thug/ })).toHaveCount(3);
});
