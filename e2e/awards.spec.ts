import { linkTo } from '#documents/exchange/link.ts';
import { review } from './encounters.ts';
import { sample } from './import-character.ts';
import { button } from './locators.ts';
import { cards, fillStorage, pick, rosterWith, storedRecord } from './roster.ts';
import { expect, test } from './test.ts';

const awarded = sample('awarded');
const mara = { ...awarded, gear: awarded.gear.slice(0, 2), ledger: undefined, homebrew: undefined };
const oru = { ...mara, id: 'oru', name: 'Oru', advantages: [{ id: 'learning' }] };
const award = sample('award');
const saved = async (page, id) => (await storedRecord(page, id)).data;

test('a GM awards the party, a player accepts, and Review tells the true sheet from an altered one', async ({
  page,
}) => {
  await rosterWith(page, oru);
  await review(page, mara, oru);
  await page.goto('./#/campaign');
  await button(page, 'Award').click();
  await button(page, 'Give the award').click();
  await expect(page.getByRole('alert')).toHaveText('Enter some experience, credits or items.');
  await page.getByLabel('Title').fill('The heist');
  await page.getByLabel('Experience', { exact: true }).fill('100');
  await page.getByLabel('Credits', { exact: true }).fill('1,001');
  await page.getByLabel('Add an item').selectOption('Heavy Pistol');
  await page.getByLabel('Quality').selectOption('+5');
  await page.getByLabel('Goes to').selectOption('Oru');
  await expect(page.getByText('1 CR left over')).toBeVisible();
  await button(page, 'Give the award').click();
  await expect(page.getByLabel('Link', { exact: true })).toHaveValue(/shared/);
  const link = await page.getByLabel('Link', { exact: true }).inputValue();
  await button(page, 'Done').click();
  await expect(page.getByText('0 of 2 taken up')).toBeVisible();

  await page.goto(link);
  const own = page.getByRole('region', { name: 'For Oru' });
  await expect(own).toContainText(/\+103 XP.*Learning.*\+500 CR.*Heavy Pistol \+5.*enough experience for level 2/);
  await button(page, 'Accept').click();
  await button(page, 'Undo').click();
  await button(page, 'Accept').click();
  await expect(own).toContainText('Accepted.');
  await page.reload();
  await expect(own).toContainText('Oru has already accepted');

  const returned = await saved(page, 'oru');
  await review(page, returned);
  await expect(page.getByRole('listitem', { name: 'Mara Voss' })).toContainText('1 award not taken up yet');
  await page.getByRole('link', { name: 'Oru' }).click();
  await expect(page.getByRole('group', { name: 'Awards' })).toContainText('As you gave it');
  await expect(page.getByText('Nothing here needs your word.')).toBeVisible();

  await review(page, { ...returned, editedAt: Date.now(), ledger: [{ ...returned.ledger[0], credits: 5000 }] });
  await page.getByRole('link', { name: 'Oru' }).click();
  await expect(page.getByRole('group', { name: 'Awards' })).toContainText('Credits: 5,000 on the sheet, 500 awarded');

  await page.goto('./#/campaign');
  await page.getByRole('listitem', { name: 'The heist' }).getByText('Needs a look').click();
  await button(page, 'Withdraw').click();
  await page.getByRole('link', { name: 'Still on their sheet' }).click();
  await expect(page.getByRole('group', { name: 'Awards' })).toContainText('Withdrawn by you');
});

test('two tabs that accept at once add it once', async ({ page, context }) => {
  await rosterWith(page, mara);
  const tabs = [page, await context.newPage()];
  for (const tab of tabs) await tab.goto(await linkTo('./', award));
  const buttons = await Promise.all(tabs.map((tab) => button(tab, 'Accept').elementHandle()));
  await Promise.all(buttons.map((one) => one.evaluate((element) => element.click())));
  for (const tab of tabs) await expect(button(tab, 'Give it back')).toBeVisible();
  expect((await saved(page, 'mara')).ledger).toHaveLength(1);
  await page.goto('./');
  await expect(cards(page)).toHaveCount(1);
});

test('what is partly sold is neither taken again nor given back, and full storage says so', async ({ page }) => {
  const sold = { ...awarded, gear: awarded.gear.with(2, { ...awarded.gear[2], status: 'gone' }) };
  await rosterWith(page, sold, { ...mara, id: 'ixa', name: 'Ixa' });
  await page.goto(await linkTo('./', award));
  await expect(page.getByRole('region', { name: 'For Mara Voss' })).toContainText('already accepted');
  await button(page, 'Give it back').click();
  await expect(page.getByText('Some of it has been sold or used up.')).toBeVisible();
  await fillStorage(page);
  await button(page, 'Accept').click();
  await expect(page.getByRole('region', { name: 'For Ixa' })).toContainText('Accepted.');
  await expect(button(page, 'Not saved')).toBeVisible();
});

test('a bad file changes nothing, and a good one opens for a character under another name', async ({ page }) => {
  await rosterWith(page, oru);
  await pick(page, { ...award, shares: [{ ...award.shares[0], credits: 'lots' }] });
  await expect(page.getByText(/This award is damaged.*credits/)).toBeVisible();
  await pick(page, award);
  await expect(page.getByText('None of these characters is in this browser.')).toBeVisible();
  expect((await saved(page, 'oru')).ledger).toBeUndefined();
  await button(page, 'This is mine: Mara Voss').click();
  await expect(page.getByText('This share is for Mara Voss.')).toBeVisible();
  await button(page, 'Accept').click();
  await page.getByRole('link', { name: 'Open the log' }).click();
  await expect(page.getByRole('row', { name: /The Vega job/ })).toContainText('+33');
  await page.goto('./#/characters/oru/gear');
  await expect(page.getByText('Monofilament Rope').first()).toBeVisible();
});
