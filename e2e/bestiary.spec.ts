import { pdfPages } from '#testing/pdf-text.ts';
import { button } from './locators.ts';
import { expect, test } from './test.ts';
import { downloadFrom } from './wizard.ts';

const rows = (page) => page.getByRole('list', { name: 'Creatures' }).getByRole('link');
const shown = (page, name) => page.getByRole('region', { name, exact: true });

test('a GM finds a creature, makes it stronger, prints it and puts three in an encounter', async ({ page }) => {
  await page.goto('./#/bestiary');
  await page.getByLabel('Kind').selectOption('Beast');
  await page.getByLabel('Grade').selectOption('Elite');
  await page.getByLabel('Level', { exact: true }).selectOption('Level 6');
  await expect(rows(page)).toHaveText([/^Ravager/]);
  await page.getByRole('searchbox', { name: 'Search creatures' }).fill('thugs');
  await button(page, 'Show all').click();
  await page.getByRole('searchbox', { name: 'Search creatures' }).fill('thugs');
  await rows(page).filter({ hasText: 'Street thug' }).click();
  await expect(page).toHaveURL(/bestiary\/street-thug$/);

  const thug = shown(page, 'Street thug');
  await expect(thug).toContainText('Ours, not the book’s');
  const asWritten = await thug.textContent();
  await button(thug, 'Stronger').click();
  await expect(thug).toContainText('Level 2 mook');
  await button(thug, 'Weaker').click();
  await expect(thug).toHaveText(asWritten);
  await button(thug, 'Stronger').click();

  await page.getByRole('checkbox', { name: 'Print Street thug' }).check();
  await page.getByRole('checkbox', { name: 'Print Gang boss' }).check();
  const { buffer } = await downloadFrom(page, button(page, 'Print 2 ticked cards'));
  expect(await pdfPages(buffer)).toEqual([
    expect.stringMatching(/Street thug Level 2 mook · Medium · Stronger \+1 .* Gang boss/),
  ]);

  await button(thug, 'Add to an encounter').click();
  await page.getByRole('spinbutton', { name: 'How many' }).fill('3');
  await button(page, 'Add').click();
  await expect(page.getByText('Added Street thug × 3 to Encounter 1.').first()).toBeVisible();
  await button(page, 'Open it').click();
  await expect(page.getByRole('heading', { name: 'Encounter 1' })).toBeVisible();
  await expect(page.getByRole('main')).toContainText('Level 2 mook');
});

test('a changed copy is the GM’s own, with an address that outlasts a reload', async ({ page }) => {
  await page.goto('./#/bestiary/ravager');
  await button(page, 'Copy and change').click();
  await page.getByRole('dialog').getByLabel('Name', { exact: true }).fill('Old Scar');
  await button(page, 'Save').click();
  await expect(shown(page, 'Old Scar')).toContainText('From My creatures');
  await button(page, 'Edit').click();
  await page.getByRole('dialog').getByLabel('Life', { exact: true }).fill('999');
  await button(page, 'Save').click();
  await expect(shown(page, 'Old Scar')).toContainText('999');
  await page.reload();
  await expect(shown(page, 'Old Scar')).toContainText('999');
  await page.getByLabel('Kind').selectOption('Your own');
  await expect(rows(page)).toHaveText([/^Old Scar/]);

  const address = page.url();
  await button(page, 'Remove Old Scar').click();
  await page.goto(address);
  await expect(page.getByText('That creature is not here')).toBeVisible();
  await button(page, 'Undo').click();
  await expect(shown(page, 'Old Scar')).toBeVisible();
});

test('on a phone, the way back from a creature leads to its row', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto('./#/bestiary');
  const row = rows(page).filter({ hasText: 'Mutaven' });
  await row.click();
  await expect(page.getByRole('heading', { name: 'Mutaven' })).toBeInViewport();
  await page.getByRole('link', { name: 'All creatures' }).click();
  await expect(row).toBeInViewport();
});

test('the bestiary is not fetched until it is opened', async ({ page }) => {
  const scripts = [];
  // What is fetched ahead may still be on its way when the page closes.
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.text().catch(() => '')));
  const isFetched = async () => (await Promise.all(scripts)).some((text) => text.includes('Ravager matriarch'));
  await page.goto('./#/encounters');
  await expect(page.getByRole('heading', { name: 'Encounters', exact: true })).toBeVisible();
  expect(await isFetched()).toBe(false);
  await page.getByRole('link', { name: 'Bestiary', exact: true }).click();
  await expect(rows(page).first()).toBeVisible();
  expect(await isFetched()).toBe(true);
});

test('a GM gives a raider a better crew, prints it, puts it in an encounter and copies it to a hangar', async ({
  page,
}) => {
  await page.goto('./#/bestiary');
  await page.getByLabel('Kind').selectOption('Ship');
  await page.getByRole('searchbox', { name: 'Search creatures' }).fill('raider');
  await expect(rows(page)).toHaveText([/^Pirate raider/]);
  const raider = shown(page, 'Pirate raider');
  await expect(raider.getByRole('img', { name: /^Hull of the Yacht, 20 slots/ })).toBeVisible();
  await expect(raider).toContainText('Ours, not the book’s');
  await button(raider, 'Stronger').click();
  await expect(raider).toContainText(/Better crew \+1.*Enormous HMG\s*Attack 140/);
  const { buffer } = await downloadFrom(page, button(raider, 'Print card'));
  expect(await pdfPages(buffer)).toEqual([
    expect.stringMatching(/Pirate raider Level 4 elite · Yacht · Better crew \+1/),
  ]);

  await button(raider, 'Add to an encounter').click();
  await button(page, 'Add').click();
  await button(page, 'Open it').click();
  await button(page, 'Add fighters').click();
  await page.getByRole('searchbox', { name: 'Search creatures' }).fill('guard robot');
  await button(page.getByRole('dialog'), 'Add').click();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('list', { name: 'Foes' })).toContainText(/Pirate raider.*Guard robot/);

  await page.goto('./#/bestiary/pirate-raider');
  await button(page, 'Copy to a hangar').click();
  await button(page, 'Copy').click();
  await expect(page.getByLabel('Name of the ship')).toHaveValue('Pirate raider');
  await page.goto('./#/bestiary/war-robot');
  await button(page, 'Copy to a hangar').click();
  await page.getByRole('combobox', { name: 'Hangar' }).selectOption('Pirate raider');
  await button(page, 'Copy').click();
  await expect(page.getByLabel('Name of the robot')).toHaveValue('War robot');
  await page.reload();
  await page.getByRole('link', { name: 'All ships and robots' }).click();
  await expect(page.getByRole('main').getByRole('heading', { level: 3 })).toContainText(['Pirate raider', 'War robot']);
});
