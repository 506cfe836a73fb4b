import { derive } from '#core/engine/derive.ts';
import { rules } from '#testing/rules.ts';
import { button } from './locators.ts';
import { expect, test } from './test.ts';
import { sample } from './import-character.ts';
import { rosterWith, storedRecord } from './roster.ts';
import { choose, downloadFrom, exportCharacter, goTo, main, newCharacter, suggest } from './wizard.ts';

test('a ready-made character is legal, and its PDF is three clicks from the first screen', async ({ page }) => {
  await page.goto('./');
  await page.getByRole('link', { name: 'Ready-made' }).click();
  const cast = page.getByRole('region', { name: 'Ready-made' }).getByRole('button');
  await expect(cast).toHaveCount(10);
  const name = await cast.first().textContent();
  await cast.first().click();

  await expect(page.getByRole('heading', { level: 1, name })).toBeVisible();
  await expect(main(page).getByText('Legal', { exact: true })).toBeVisible();
  const { buffer } = await downloadFrom(page, page.getByRole('button', { name: 'PDF', exact: true }));
  expect(buffer.subarray(0, 4).toString()).toBe('%PDF');
});

test('a random character keeps to the wishes, and joins the roster', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto('./');
  await page.getByRole('link', { name: 'Random' }).click();
  await page.getByLabel('Race').selectOption('Lupa');
  await page.getByLabel('Class').selectOption('Scum');
  const [concept] = await page.getByLabel('Concept').selectOption({ index: 2 });
  await page.getByLabel('Level', { exact: true }).selectOption('3');
  await page.getByRole('button', { name: 'Roll a character' }).click();

  await expect(main(page).getByText('Lupa Scum, level 3')).toBeVisible();
  await expect(main(page).getByText('Legal', { exact: true })).toBeVisible();
  expect(await exportCharacter(page)).toMatchObject({ concept, createdAtLevel: 3 });

  await page.goBack();
  await page.getByRole('button', { name: 'New character' }).click();
  await expect(page.getByRole('heading', { level: 1, name: 'What do you want to play?' })).toBeVisible();
  await page.getByTitle('Your characters').click();
  await expect(page.getByText('2 characters in this browser.')).toBeVisible();
});

test('a legal, trained and equipped Cyborg sniper is at most 12 clicks from the first screen of a phone', async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.addInitScript(() => {
    globalThis.clicks = 0;
    addEventListener('pointerdown', () => (globalThis.clicks += 1), true);
  });
  await page.goto('./');
  await button(page, 'New character').click();
  await button(page, 'Sniper').click();
  await page.getByRole('link', { name: 'All classes' }).click();
  await expect(main(page).getByText('Best fit')).toBeVisible();
  await button(main(page), 'Cyborg').click();
  await suggest(page, 'the whole character');
  await page.getByRole('banner').getByRole('link', { name: 'Sheet' }).click();

  await expect(main(page).getByText(/ Cyborg, level\s1/)).toBeVisible();
  await expect(main(page).getByText('Legal', { exact: true })).toBeVisible();
  expect(await page.evaluate(() => globalThis.clicks)).toBeLessThanOrEqual(12);

  const file = await exportCharacter(page);
  expect(file).toMatchObject({ concept: 'sniper', class: { id: 'cyborg' } });
  const { weapons, suit, gear } = derive(rules, file);
  const rifle = weapons.find(({ className }) => /rifle/i.test(className ?? ''));
  expect(rifle).toMatchObject({ category: 'firearm', trained: true });
  expect(suit).toMatchObject({ shortfall: 0 });
  expect(gear).toContainEqual(expect.objectContaining({ id: 'ammunition-clip', status: 'carried' }));
  await expect(main(page)).toContainText(rifle.name);
  await expect(main(page)).toContainText(suit.name);
});

test('a concept is finished at once, with the race chosen beside it', async ({ page }) => {
  await page.goto('./');
  await button(page, 'New character').click();
  await button(page, 'Medic').click();
  const race = page.getByRole('group', { name: 'Best races' }).getByRole('button').nth(1);
  await race.click();
  const name = await race.textContent();
  await button(page, 'Finish the character').click();
  await button(page, 'Complete the whole character').click();
  await expect(main(page).getByText(new RegExp(`^${name} .*, level\\s1`))).toBeVisible();
  await expect(main(page).getByText('Legal', { exact: true })).toBeVisible();
  expect(await exportCharacter(page)).toMatchObject({ concept: 'medic' });
});

const cardNames = (page) => main(page).getByRole('heading', { level: 2 });

test('a concept ranks the classes, can be changed or dropped, and Class opens on the one you have', async ({
  page,
}) => {
  await page.goto('./');
  await button(page, 'New character').click();
  await page.getByLabel('Search concepts').fill('snip');
  await button(page, 'Sniper').click();
  await goTo(page, 'Class');
  await expect(cardNames(page).first()).toHaveText('Infiltrator');
  await expect(button(main(page), 'Infiltrator')).toHaveAccessibleDescription(/^Best fit More .*Hide.* every level/);
  await button(main(page), 'Android').click();
  await expect(cardNames(page).first()).toHaveText('Infiltrator');
  await page.getByRole('radio', { name: 'Compare' }).check();
  await expect(page.getByRole('table', { name: 'For Sniper' }).getByRole('row').nth(1)).toContainText('Infiltrator1');

  await page.getByRole('link', { name: 'Change the concept' }).click();
  await button(page, 'No concept').click();
  await goTo(page, 'Class');
  await expect(cardNames(page).first()).toHaveText('Android');
  await expect(main(page).getByText('Best fit')).toHaveCount(0);
});

test('Identity rolls names without losing a typed one, and offers questions', async ({ page }) => {
  await newCharacter(page);
  await choose(page, 'Race', 'Caius');
  await goTo(page, 'Identity');
  const name = page.getByLabel('Name', { exact: true });
  await name.fill('Mine');
  await button(page, 'Roll a name').click();
  await expect(name).not.toHaveValue('Mine');
  const first = await name.inputValue();
  await button(page, 'Roll a name').click();
  await expect(name).not.toHaveValue(first);
  await page.getByRole('button', { name: /^Undo/ }).click();
  await expect(name).toHaveValue(first);
  await button(page, 'Back to “Mine”').click();
  await expect(name).toHaveValue('Mine');

  await button(page, 'Which quarry is still out there?').click();
  await page.keyboard.type('My brother.');
  await expect(page.getByRole('textbox', { name: 'Background' })).toHaveValue(
    'Which quarry is still out there?\nMy brother.',
  );
});

test('the roster groups by campaign, and renews a summary from before it did', async ({ page }) => {
  const campaign = sample('campaign');
  await rosterWith(
    page,
    { ...sample('mara-voss'), id: 'mara', campaign },
    { ...sample('mara-voss'), id: 'ida', name: 'Ida' },
  );
  const under = (group) => page.getByRole('list', { name: `Characters: ${group}` }).getByRole('heading');
  await expect(under(campaign.name)).toHaveText(['Mara Voss']);
  await expect(under('No campaign')).toHaveText(['Ida']);

  await page.goto('./#/credits');
  const { campaignId, campaignName: _name, ...summary } = (await storedRecord(page, 'mara')).summary;
  expect(campaignId).toBe(campaign.id);
  await storedRecord(page, 'mara', { summary });
  await page.goto('./');
  await expect(under(campaign.name)).toHaveText(['Mara Voss']);
});
