import { importAndOpen, sample } from './import-character.ts';
import { press, tabTo, watchFocus } from './keyboard.ts';
import { button } from './locators.ts';
import { expect, test } from './test.ts';
import { card, expectLegal, goTo, main, newCharacter } from './wizard.ts';

const heading = (page, name) => page.getByRole('heading', { level: 1, name });
const news = (page) => page.getByRole('log', { name: 'Announcements' }).getByRole('paragraph');

async function typeNumbers(page, numbers) {
  for (const [name, value] of Object.entries(numbers)) {
    await tabTo(page.getByRole('spinbutton', { name, exact: true }));
    await page.keyboard.type(String(value));
  }
}

async function next(page, step) {
  await tabTo(page.getByRole('link', { name: /^Skip to Next/ }), 'Enter', 'Enter');
  await expect(heading(page, step)).toBeFocused();
}

test.beforeEach(({ page }) => watchFocus(page));

test('a legal character is built by keyboard alone', async ({ page }) => {
  await page.goto('./');
  await expect(button(page, 'New character')).toBeVisible();
  await press(page, 'Tab');
  await expect(page.getByRole('link', { name: 'Skip to content' })).toBeFocused();
  await press(page, 'Enter');
  await expect(heading(page)).toBeFocused();
  await tabTo(button(page, 'New character'), 'Enter');
  await expect(heading(page, 'What do you want to play?')).toBeFocused();
  await tabTo(page.getByRole('link', { name: 'Skip this question' }), 'Enter');
  await expect(heading(page, 'Race')).toBeFocused();

  await tabTo(button(main(page), 'Lupa'), 'Space');
  await next(page, 'Class');
  await tabTo(button(main(page), 'Evolutionary'), 'Enter');
  await next(page, 'Characteristics');
  await tabTo(main(page).getByRole('radio', { checked: true }), 'ArrowLeft');
  await expect(page.getByRole('radio', { name: 'Type in' })).toBeChecked();
  const scores = { Strength: 8, Dexterity: 7, Agility: 9, Constitution: 5, Intelligence: 5, Perception: 7, Power: 5 };
  for (const [name, score] of Object.entries({ ...scores, Willpower: 6 })) {
    await typeNumbers(page, { [`Generated ${name}`]: score });
  }
  await typeNumbers(page, { 'Appearance die': 5, 'Wealth die': 5 });
  await next(page, 'Advantages');
  await tabTo(card(page, 'Quick Reflexes').getByRole('button', { name: /^\+45/ }), 'Enter');
  await expect(news(page).last()).toContainText('Creation points: 0 left.');

  await tabTo(page.getByRole('link', { name: /^Skip to Next/ }), 'Enter');
  await tabTo(page.getByRole('link', { name: 'Back to the steps' }), 'Enter', 'Tab', 'Tab', 'Enter');
  await expect(heading(page, 'Abilities')).toBeFocused();
  await typeNumbers(page, { 'Attack points': 75, 'Defence points': 75 });
  for (const skill of ['Acrobatics', 'Athleticism']) await typeNumbers(page, { [`${skill} points`]: 60 });
  await expectLegal(page);
});

test('budgets and errors are announced once, and Esc goes to Next and back', async ({ page }) => {
  await importAndOpen(page, sample('mara-voss'), 'abilities');
  const points = page.getByRole('spinbutton', { name: 'Attack points' });
  await tabTo(points);
  await expect(news(page)).toHaveCount(0);
  await page.keyboard.type('400', { delay: 50 });
  await expect(news(page)).toHaveText([/^Development points: \d+ over\..* Error: Attack has/]);
  await press(page, 'Escape');
  await expect(page.getByRole('link', { name: /^Next/ })).toBeFocused();
  await press(page, 'Control+z');
  await expect(news(page).last()).toHaveText(/^Development points: \d+ left\..* Fixed: Attack has/);
  await press(page, 'Escape');
  await expect(points).toBeFocused();
});

test('the focus outlives a removal, an Undo, a dialog and a disabled button', async ({ page }) => {
  await page.goto('./#/campaigns');
  await expect(heading(page, 'Campaigns')).not.toBeFocused();
  await tabTo(button(page, 'New campaign'), 'Enter');
  await expect(heading(page, 'New campaign')).toBeFocused();
  await tabTo(button(page, 'Share'), 'Enter');
  await expect(button(page, 'Close')).toBeFocused();
  await press(page, 'Escape');
  await expect(button(page, 'Share')).toBeFocused();

  await button(page, 'Share').evaluate((share) => void (share.disabled = true));
  await expect(main(page).locator(':focus')).toContainText('Share');
  await tabTo(button(page, 'Remove the campaign'), 'Enter');
  await expect(heading(page, 'Campaigns')).toBeFocused();
  await tabTo(button(page, 'Undo'), 'Enter');
  await expect(page.locator('main:focus-within')).toContainText('New campaign');
});

test('with reduced motion, dice and dialogs do not move', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.addInitScript(() => {
    globalThis.motions = [];
    addEventListener('animationstart', ({ animationName }) => globalThis.motions.push(animationName));
    addEventListener('transitionrun', ({ propertyName }) => globalThis.motions.push(propertyName));
  });
  await newCharacter(page);
  await goTo(page, 'Characteristics');
  await button(page, 'Roll characteristics').click();
  await expect(page.getByRole('list', { name: 'Dice rolled' })).toBeVisible();
  await button(page, 'Share').click();
  await expect(page.getByRole('textbox', { name: 'Link' })).toBeVisible();
  expect(await page.evaluate(() => [...globalThis.motions, ...document.getAnimations()])).toEqual([]);
});
