import { linkTo } from '#documents/exchange/link.ts';
import { importAndOpen, sample } from './import-character.ts';
import { expect, test } from './test.ts';
import { expectNumbers, exportCharacter, linkOf, main, panel } from './wizard.ts';

test('a player joins a campaign by its link, builds under it, and takes its update', async ({ page: gm, browser }) => {
  await gm.goto('./#/campaigns');
  await gm.getByRole('button', { name: 'New campaign' }).click();
  await gm.getByLabel('Name').fill('The Rim');
  await gm.getByLabel('Starting level').fill('2');
  await gm.getByLabel('Find something to ban').fill('lupa');
  await gm.getByRole('checkbox', { name: 'Lupa race' }).check();
  await expect(gm.getByText('Banned: Lupa.')).toBeVisible();
  await gm.reload();
  await expect(gm.getByLabel('Starting level')).toHaveValue('2');

  const player = await browser.newPage({ serviceWorkers: 'block' });
  await player.goto(await linkOf(gm));
  await expect(player.getByText('Characters start at level 2.')).toBeVisible();
  await player.getByRole('button', { name: 'Join and build a character' }).click();
  await player.getByRole('link', { name: 'Skip this question' }).click();
  await expect(main(player).getByText('Lupa is banned in The Rim.')).toBeVisible();
  expect(await exportCharacter(player)).toMatchObject({ createdAtLevel: 2, campaign: { name: 'The Rim' } });
  const wizard = player.url();

  await gm.getByLabel('Creation points').fill('5');
  await expect(gm.getByText('Characters have 5 creation points.')).toBeVisible();
  await player.goto(await linkOf(gm));
  await expect(player.getByText('Now: Characters have 5 creation points.')).toBeVisible();
  await player.getByRole('button', { name: 'Just update' }).click();
  await expect(player.getByRole('button', { name: 'I am its GM' })).toBeVisible();
  await expect(player.getByLabel('Creation points')).toBeHidden();

  await player.goto(wizard);
  await player.getByRole('button', { name: 'Campaign The Rim' }).click();
  await expect(player.getByText('Characters have 5 creation points.')).toBeVisible();
  await player.getByLabel('This character plays in').selectOption('No campaign');
  await expect(player.getByText('Lupa is banned in The Rim.')).toBeHidden();
  await player.close();

  await gm.getByRole('button', { name: 'Remove' }).click();
  await expect(gm.getByText('Set the rules of your table once')).toBeVisible();
  await gm.getByRole('button', { name: 'Undo' }).click();
  await gm.getByRole('link', { name: 'The Rim' }).click();
  await gm.getByRole('link', { name: 'Settings' }).click();
  await gm.getByRole('link', { name: 'Build a character' }).click();
  await gm.getByRole('button', { name: 'Roll a character' }).click();
  await expect(main(gm).getByText(/, level.2$/)).toBeVisible();
  await expect(main(gm).getByText('The Rim', { exact: true })).toBeVisible();
  await expect(main(gm).getByText('Legal', { exact: true })).toBeVisible();
});

test('when an update drops a race, its character keeps the latest version and is told', async ({ page }) => {
  const campaign = sample('campaign');
  const [pack] = campaign.packs;
  async function take(button) {
    campaign.revision += 1;
    pack.revision += 1;
    await page.goto(await linkTo('./', campaign));
    await page.getByRole('button', { name: button }).click();
    await expect(page.getByRole('button', { name: 'I am its GM' })).toBeVisible();
  }
  await importAndOpen(page, sample('homebrewed'), 'race');
  const wizard = page.url();
  pack.entries[0].effects[0].add = 30;
  await take('Just join');
  pack.entries = [{ ...pack.entries[0], id: 'vega.other' }];
  await take('Just update');
  await page.goto(wizard);
  await expectNumbers(page, { Defence: 30 });
  await expect(panel(page)).toContainText('Drifter is not part of The Rim, so your GM must allow it.');
});
