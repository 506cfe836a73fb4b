import { linkTo } from '#documents/exchange/link.ts';
import { sample } from './import-character.ts';
import { button } from './locators.ts';
import { downloaded, fileOf, pick } from './roster.ts';
import { expect, test } from './test.ts';
import { exportCharacter, main } from './wizard.ts';

const MARA = { ...sample('mara-voss'), id: 'mara' };
const rows = (page) => page.getByRole('list', { name: 'Characters under review' }).getByRole('heading');
const deskTab = (page, name) => page.getByRole('navigation', { name: 'GM’s desk' }).getByRole('link', { name }).click();
const submit = (page, character) => page.getByLabel('Add characters').setInputFiles(fileOf(character));

async function newCampaign(page, name) {
  await page.goto('./#/campaigns');
  await button(page, 'New campaign').click();
  await page.getByLabel('Name').fill(name);
  await expect(page.getByRole('heading', { level: 1, name })).toBeVisible();
}

test('two campaigns have two desks, and a backup restores who is their GM', async ({ page: gm, browser }) => {
  await newCampaign(gm, 'The Rim');
  await newCampaign(gm, 'Core');
  await deskTab(gm, 'Review');
  await expect(gm.getByText('under “The Rim”')).toBeVisible();
  await submit(gm, MARA);
  await gm.getByRole('link', { name: 'Mara Voss' }).click();
  await button(gm, 'Approve this version').click();
  await button(gm, 'Withdraw approval').click();
  await button(gm, 'Undo').last().click();
  await deskTab(gm, 'Review');

  await test.step('an older file and another player’s copy replace nothing', async () => {
    await submit(gm, { ...MARA, levels: MARA.levels.slice(0, 1) });
    await expect(gm.getByText(/This is older than Mara Voss .* has more levels/)).toBeVisible();
    await gm.getByText('1 difference from that one').click();
    await expect(gm.getByText('Taken back')).toBeVisible();
    await button(gm, 'Discard this one').click();
    await expect(rows(gm)).toHaveCount(1);
    await submit(gm, { ...MARA, name: 'Bo' });
    await button(gm, 'Keep both').click();
    await expect(gm.getByText('2 characters: 2 legal, 1 approved.')).toBeVisible();
  });

  await deskTab(gm, 'Party');
  await expect(gm.getByRole('columnheader')).toHaveCount(2);
  await gm.getByLabel('Campaign', { exact: true }).selectOption('Core');
  await expect(gm.getByText('Nobody is in the party yet')).toBeVisible();

  const elsewhere = await browser.newPage({ serviceWorkers: 'block' });
  await elsewhere.goto('./');
  await pick(elsewhere, await downloaded(gm, 'Back up'));
  await expect(elsewhere.getByText(/^Imported/)).toBeVisible();
  await elsewhere.goto('./#/campaigns');
  await expect(elsewhere.getByText('You are the GM')).toHaveCount(2);
  await elsewhere.close();
});

test('after joining by file, everything follows the campaign, and so does its real GM’s update', async ({ page }) => {
  const campaign = sample('campaign');
  campaign.rules = { startingLevel: 2, damageTable: 'core-exxet' };
  await page.goto('./');
  await pick(page, campaign);
  await button(page, 'Dismiss').click();

  await page.keyboard.press('Control+k');
  const search = page.getByRole('dialog');
  await search.getByRole('combobox').fill('core exxet');
  await expect(search.getByRole('option', { name: /\(Core Exxet\)/ }).first()).toBeVisible();
  await search.getByRole('combobox').fill('drifter');
  await search
    .getByRole('option', { name: /Drifter/ })
    .first()
    .click();
  await expect(page.getByRole('heading', { level: 1, name: 'Drifter' })).toBeVisible();

  await page.goto('./#/start/random');
  await expect(page.getByText('At level 2, where The Rim starts.')).toBeVisible();
  await page.goto('./');
  await button(page, 'New character').click();
  expect(await exportCharacter(page)).toMatchObject({ createdAtLevel: 2, campaign: { id: campaign.id } });

  await page.goto(`./#/campaigns/${campaign.id}`);
  await page.getByRole('button', { name: 'I am its GM' }).click();
  for (const points of ['7', '8', '9']) await page.getByLabel('Creation points').fill(points);
  await expect(page.getByText('Characters have 9 creation points.')).toBeVisible();
  await page.goto(await linkTo('./', { ...campaign, revision: campaign.revision + 1, rules: { creationPoints: 5 } }));
  await expect(page.getByText('it has since been changed elsewhere')).toBeVisible();
  await button(page, 'Take the link’s').click();
  await expect(page.getByLabel('Creation points')).toHaveValue('5');

  await test.step('a pack can be edited from the campaign, and leaves it when it is removed', async () => {
    await button(page, 'Edit Vega sector').click();
    await button(page, 'Remove the pack').click();
    await expect(page.getByText('Removed Vega sector, and took it out of “The Rim”.')).toBeVisible();
    await page.goto(`./#/campaigns/${campaign.id}`);
    await expect(page.getByRole('switch', { name: 'Vega sector' })).toBeHidden();
    await button(page, 'Undo').last().click();
    await expect(page.getByRole('switch', { name: 'Vega sector' })).toBeChecked();
  });
});

test('a link under rules of its own says so, and Review checks it under the GM’s', async ({ page }) => {
  const rim = sample('campaign');
  await page.goto('./');
  await pick(page, rim);
  await button(page, 'Dismiss').click();
  const campaign = { ...rim, id: 'other', packs: [], rules: { startingCredits: 900_000 } };
  const gear = [...MARA.gear, { id: 'heavy-pistol', quantity: 500 }];
  await page.goto(await linkTo('./', { ...MARA, campaign, gear }));
  await expect(page.getByText('That is not your campaign of the same name.')).toBeVisible();
  await expect(page.getByRole('list', { name: 'The link’s own rules' })).toContainText('900,000 CR');
  await expect(page.getByText('Passes by its own rules')).toBeVisible();
  await expect(main(page).getByText('Legal', { exact: true })).toBeHidden();
  await button(page, 'Review').click();
  await expect(page.getByText(/^Not legal under “The Rim”/)).toBeVisible();
});
