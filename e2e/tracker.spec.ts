import { expect } from '@playwright/test';
import { button, press } from './locators.ts';
import { foe, friend, group, melee, openFight } from './melee.ts';
import { test } from './test.ts';

const row = (page, name) => page.getByRole('listitem', { name, exact: true, includeHidden: true });
const rows = (page) => page.getByRole('list', { name: 'Fighters' }).getByRole('listitem');
const round = (page) =>
  page
    .getByRole('status')
    .filter({ hasText: /^Round \d+ / })
    .first();
const log = (page) => page.getByRole('list', { name: 'Log', includeHidden: true });
const figures = (page) => page.getByRole('region', { name: 'Figures' });
const whole = { ratio: 1 };

test('twelve rows fit at 1440 × 900, and a turn redraws only the two that it concerns', async ({ page }) => {
  await openFight(page, melee());
  for (const main of ['Roll and start', 'Next turn']) {
    await expect(rows(page)).toHaveCount(12);
    for (const one of [...(await rows(page).all()), button(page, main), button(page, 'Undo'), figures(page)])
      await expect(one).toBeInViewport(whole);
    await expect(page.getByRole('textbox', { name: 'Notes' })).toBeInViewport(whole);
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await press(page, main);
  }
  await expect(log(page)).toBeInViewport();
  await expect(row(page, 'Ilo')).toContainText('Party');
  await expect(row(page, 'Thug')).toContainText('Foe');

  // React gives an element new props each time that its component is drawn.
  const redrawn = () =>
    rows(page).evaluateAll(
      (all) =>
        all.filter((one) => {
          const [before, now] = [one.seen, one[Object.keys(one).find((key) => key.startsWith('__reactProps'))]];
          one.seen = now;
          return now !== before;
        }).length,
    );
  expect(await redrawn()).toBe(12);
  await press(page, 'Next turn');
  await expect(rows(page).nth(2)).toHaveAttribute('aria-current', 'true');
  expect(await redrawn()).toBe(2);
});

test('a round is played by keyboard alone, and no key fires while typing', async ({ page }) => {
  await openFight(page, [friend('Mara'), ...group('Thug', 3), foe('Boss', { life: 900 })]);
  async function keys(...all) {
    for (const key of all) await page.keyboard.press(key);
  }
  const closed = () => expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page.getByRole('list', { name: 'Keys' })).toContainText('U Undo');
  await keys('i', '8', '0', 'Enter', '4', '0', 'Enter', '1', '0', 'Enter');
  await expect(button(page, 'Start the round')).toBeFocused();
  await keys('Enter');
  await expect(round(page)).toContainText('Mara acts');

  await keys('a');
  await button(page, 'Roll').press('Enter');
  await expect(log(page)).toContainText(/Mara .* attacks Thug 1/);
  await keys('Escape');
  await closed();
  await expect(button(row(page, 'Mara'), 'Attack')).toBeFocused();

  await keys('ArrowDown', 'ArrowDown');
  await expect(figures(page).getByRole('heading')).toHaveText('Boss');
  await keys('d', '2', '5', 'Enter');
  await expect(row(page, 'Boss')).toContainText('875/900');
  await expect(button(row(page, 'Boss'), /^Damage or heal/)).toBeFocused();
  await keys('d', '5', 'Shift+Enter');
  await expect(row(page, 'Boss')).toContainText('880/900');
  await keys('u');
  await expect(row(page, 'Boss')).toContainText('875/900');
  await keys('c');
  await expect(page.getByRole('dialog', { name: 'Boss' })).toBeVisible();
  await keys('n', 'Escape');
  await closed();

  await page.getByRole('textbox', { name: 'Notes' }).fill('');
  await page.keyboard.type('bad nun');
  await expect(page.getByRole('textbox', { name: 'Notes' })).toHaveValue('bad nun');
  await keys('Escape');
  await expect(round(page)).toContainText('Mara acts');
  await expect(button(page, 'Next turn')).toBeFocused();
  await keys('n');
  await expect(round(page)).toContainText('Thug acts');
  await keys('n', 'b');
  await expect(round(page)).toContainText('Thug acts');
  await keys('a');
  await expect(log(page)).toContainText(/Thug \d .* attacks Mara/);
  await keys('Enter');
  await expect(round(page)).toContainText('Boss acts');
  await expect(row(page, 'Boss').locator(':focus')).toHaveAccessibleName(/^Attack/);
  await keys('n');
  await expect(round(page)).toContainText('Round 2 Declare');

  await page.getByRole('switch', { name: 'Keys' }).press('Space');
  await keys('n');
  await expect(round(page)).toContainText('Round 2 Declare');
  await keys('Control+z');
  await expect(round(page)).toContainText('Round 1 Boss acts');
});

test('on a phone, a pip opens its member, reinforcements join, and Undo stays in view through a reload', async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await openFight(page, melee());
  await press(page, 'Roll and start');
  await press(row(page, 'Thug'), 'Thug 2: 70 of 70 life');
  await expect(page.getByRole('dialog', { name: 'Thug 2' })).toBeVisible();
  await page.getByLabel('Life amount').fill('999');
  await press(page, 'Lose Life');
  await press(page, 'Close');
  await expect(row(page, 'Thug')).toContainText('4 of 5 up');
  await press(row(page, 'Thug'), /^Damage or heal/);
  await page.getByLabel('Amount').fill('30');
  await page.getByLabel('Who').selectOption('Thug 5');
  await press(page, 'Damage');
  await expect(button(page, 'Thug 5: 40 of 70 life')).toBeVisible();
  await press(page, 'Reveal Guard');
  await expect(rows(page)).toHaveCount(13);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);

  await page.reload();
  await log(page).getByRole('listitem').last().scrollIntoViewIfNeeded();
  await expect(button(page, 'Undo')).toBeInViewport(whole);
  for (let step = 0; step < 3; step += 1) await button(page, 'Undo').press('Enter');
  await expect(row(page, 'Thug')).toContainText('5 of 5 up');
  await expect(button(page, 'Reveal Guard')).toBeVisible();
});

test('a creature shows its stat block, and is made stronger in the fight', async ({ page }) => {
  await openFight(page, [...group('Thug', 2), friend('Mara')]);
  await expect(figures(page)).toContainText('Level 1 mook');
  await expect(figures(page).getByRole('list', { name: 'Attacks' })).toContainText('Light Pistol');
  await press(row(page, 'Thug'), 'More');
  await press(page, 'Stat block');
  await press(page, 'Stronger');
  await press(page, 'Close');
  await expect(figures(page)).toContainText('Level 2 mook');
  await press(page, /^Thug 2:/);
  await press(page, 'Split off');
  await press(page, 'Close');
  await expect(rows(page)).toHaveCount(3);
  await expect(row(page, 'Thug 2')).toContainText('Level 2');
});

test('the modules’ cards work for a fighter, and a drone’s shot lands on the foe who is chosen', async ({ page }) => {
  await openFight(page, [friend('Tamsin', 'modules'), foe('Lookout'), foe('Cook', { defence: 0, armour: 0 })]);
  const card = (name) => page.getByRole('group', { name, exact: true });
  const choose = (name) => page.getByRole('radio', { name, exact: true }).check();
  await press(figures(page), 'Technomancy');
  await card('Gnat').getByRole('radio', { name: 'Active' }).check();
  await press(card('Gnat'), 'Attack with Gnat’s Light pistol');
  await press(page, /^Cook/);
  await press(page, 'My dice');
  await page.getByLabel('Attack die').fill('85');
  await page.getByLabel('Defence die').fill('10');
  await press(page, /^(Apply|Roll)$/);
  await expect(log(page)).toContainText(/Gnat, Light pistol\) attacks Cook.*Hit for/);
  await expect(row(page, 'Cook')).not.toContainText('70/70');
  await expect(row(page, 'Lookout')).toContainText('70/70');

  await page.reload();
  await press(figures(page), 'Technomancy');
  await expect(card('Gnat').getByRole('radio', { name: 'Active' })).toBeChecked();
  await expect(card('Arc pistol')).toBeVisible();
  await choose('Sci-Fi Additions');
  await page.getByRole('switch', { name: 'In a vacuum' }).click();
  await expect(log(page)).toContainText(/Tamsin · .*vacuum/i);
  await press(page, 'Break in');
  await expect(button(page, 'End the run')).toBeVisible();
  await choose('Abilities');
  await expect(card('Workshop')).toBeVisible();
  await choose('Weapons');
  await expect(button(page, 'Attack with Arc pistol')).toBeVisible();
  await choose('Skills');
  await press(page, /^Roll Notice/);
  await press(page.getByRole('dialog', { name: /Notice/ }), /^Roll/);
  await expect(log(page)).toContainText(/Tamsin · .*Notice/);
});
