import { expect } from '@playwright/test';
import { sample } from './import-character.ts';
import { fileOf } from './roster.ts';
import { test } from './test.ts';

const roundOf = (page) =>
  page
    .getByRole('status')
    .filter({ hasText: /^Round/ })
    .first();

test('a GM runs a round with typed dice, through a reload, and undoes its end', async ({ page }) => {
  const press = (name, within = page) => within.getByRole('button', { name, exact: true }).click();
  const row = (name) => page.getByRole('listitem', { name, exact: true });
  const order = page.getByRole('list', { name: 'Fighters' }).getByRole('heading');
  const status = roundOf(page);
  await page.goto('./#/review');
  await page.getByLabel('Add characters').setInputFiles(fileOf(sample('mara-voss')));
  await expect(page.getByRole('link', { name: 'Mara Voss' })).toBeVisible();
  await page.getByRole('link', { name: 'Encounter' }).click();
  await press('Fight now');
  await page.getByRole('radio', { name: 'Random' }).check();
  await press('Raise How many');
  await page.getByLabel('Race').selectOption('human');
  await page.getByLabel('Class').selectOption('scum');
  await press('Roll and add');

  for (const [name, die, second] of [
    ['Mara Voss', '100', '100'],
    ['Human Scum 1', '1', '100'],
    ['Human Scum 2', '50'],
  ]) {
    await row(name).getByLabel('Initiative die').fill(die);
    if (second) await row(name).getByLabel('Initiative second die').fill(second);
  }
  await press('Start the round');
  await expect(order).toHaveText(['Mara Voss', 'Human Scum 2', 'Human Scum 1']);
  await expect(row('Human Scum 1')).toContainText('Surprised by Mara Voss');

  await press('Attack', row('Mara Voss'));
  await page.getByRole('button', { name: /^Human Scum 1/ }).click();
  await expect(page.getByRole('dialog')).toContainText('MoreSurprised');
  await press('My dice');
  await page.getByLabel('Attack die').fill('50');
  await page.getByLabel('Defence die').fill('90');
  await page.getByRole('button', { name: /^(Apply|Roll)$/ }).click();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('list', { name: 'Log' }).getByText('attacks Human Scum 1')).toHaveCount(1);
  await press('Life and conditions', row('Human Scum 2'));
  await page.getByLabel('Life amount').fill('999');
  await press('Lose Life');
  await page.keyboard.press('Escape');
  await expect(row('Human Scum 2')).toContainText('Dead');
  await press('Undo');
  await expect(row('Human Scum 2')).not.toContainText('Dead');
  await press('Life and conditions', row('Human Scum 2'));
  await page.getByLabel('Life amount').fill('999');
  await press('Lose Life');
  await page.keyboard.press('Escape');
  await press('Life and conditions', row('Mara Voss'));
  await press('Write your own');
  await page.getByRole('textbox').and(page.locator(':focus')).fill('Winded');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('button', { name: 'Remove Winded' })).toBeVisible();

  await page.reload();
  await expect(status).toContainText('Mara Voss acts');
  await expect(row('Human Scum 2')).toContainText('Dead');
  await expect(row('Mara Voss')).toContainText('Winded');
  await press('More', row('Mara Voss'));
  await press('Remove');
  await expect(order).toHaveCount(2);
  await press('Undo');
  await expect(status).toContainText('Mara Voss acts');
  await press('Next turn');
  await press('More', row('Human Scum 1'));
  await press('Remove');
  await expect(status).toHaveText('Round 1 Everyone has had their turn');
  await press('Undo');
  await press('Next round');
  await page.reload();
  await press('Undo');
  await expect(status).toHaveText('Round 1 Human Scum 1 acts');
  await press('Next round');
  await press('Roll for all');
  await press('Start the round');
  await press('End the encounter');
  await expect(order).toHaveCount(0);
  await press('Reopen');
  await expect(status).toHaveText(/Round 2 .* acts/);
  await expect(order.last()).toHaveText('Human Scum 2');
});

test('an encounter from a newer release can be downloaded, and makes way for another', async ({ page }) => {
  const data = { ...sample('encounter'), version: 3 };
  const documents = [{ kind: 'encounter', id: 'current', summary: { name: 'Encounter' }, data }];
  await page.goto('./');
  await page.getByLabel('Import').setInputFiles(fileOf({ format: 'beyond-science-backup', version: 1, documents }));
  await page.getByRole('button', { name: 'Dismiss' }).click();
  await page.goto('./#/encounter');
  const saved = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download' }).click();
  expect(JSON.parse((await (await (await saved).createReadStream()).toArray()).join(''))).toEqual(data);
  await page.getByRole('button', { name: 'Remove' }).click();
  await expect(page.getByText('cannot be opened')).toBeHidden();
  await expect(page.getByRole('button', { name: 'Fight now' })).toBeVisible();
});

test('both of two imported encounters can be reached and deleted, and a campaign has its own', async ({ page }) => {
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  const running = page.getByRole('region', { name: 'Running' }).getByRole('listitem');
  await page.goto('./');
  await page.getByLabel('Import').setInputFiles('src/testing/faults/encounter-round-2.json');
  await press('Dismiss');
  await page.getByLabel('Import').setInputFiles('src/testing/faults/encounter-round-9.json');
  await expect(page.getByRole('dialog')).toContainText('Round: 2 → 9');
  await press('Keep both');
  await press('Dismiss');
  for (const round of [2, 9]) {
    await page.goto('./#/encounters');
    await running
      .filter({ hasText: `Round ${round}` })
      .getByRole('link')
      .click();
    await expect(roundOf(page)).toContainText(`Round ${round} Guard 1 acts`);
  }
  await press('More for Encounter');
  await press('Delete');
  await expect(running).toHaveText([/Round 2/]);
  await page.locator('[data-toast]').getByRole('button', { name: 'Undo' }).click();
  await expect(running.filter({ hasText: 'Round 9' })).toBeVisible();

  await page.goto('./');
  await page.getByLabel('Import').setInputFiles('src/documents/samples/v1-campaign.json');
  await expect(page.locator('[data-toast]')).toContainText('The Rim');
  await page.goto('./#/encounters');
  await page.getByLabel('Campaign', { exact: true }).selectOption(sample('campaign').id);
  await expect(page.getByText('No encounters yet')).toBeVisible();
  await press('Go to it');
  await expect(running).toHaveCount(2);
});

test('one grenade catches two with one roll, and a target whom another tab removes is not hit', async ({
  page,
  context,
}) => {
  const press = (name, within = page) => within.getByRole('button', { name }).click();
  const row = (name, tab = page) => tab.getByRole('listitem', { name, exact: true });
  const [, guard] = sample('encounter').fighters;
  const mara = sample('mara-voss');
  const fighters = [
    {
      ...guard,
      id: 'm',
      name: 'Mara',
      side: 'party',
      character: { ...mara, gear: [{ id: 'frag-grenade' }] },
      vitals: { takingFire: 2 },
    },
    ...[1, 2, 3].map((number) => ({ ...guard, id: `g${number}`, name: `Guard ${number}` })),
  ];
  const data = { version: 1, round: 1, turn: 'm', fighters };
  const documents = [{ kind: 'encounter', id: 'current', summary: { name: 'Encounter' }, data }];
  await page.goto('./');
  await page.getByLabel('Import').setInputFiles(fileOf({ format: 'beyond-science-backup', version: 1, documents }));
  await press('Dismiss');
  await page.goto('./#/encounter');
  await row('Mara').getByRole('button', { name: 'Attack', exact: true }).click();
  await press('My dice');
  await page.getByLabel('Attack die').fill('80');
  await page.getByLabel('Defence die').fill('20');
  await press(/^Guard 2/);
  await press(/^Guard 3/);

  const other = await context.newPage();
  await other.goto('./#/encounter');
  await press('More', row('Guard 2', other));
  await press('Remove', other);
  await expect(page.getByRole('alert')).toContainText('Guard 2 was removed in another tab.');
  const third = page.getByRole('region', { name: 'Guard 3', exact: true });
  await third.getByLabel('Defence die').fill('20');
  const totals = (name) => page.getByRole('region', { name: `Result for ${name}` }).getByText(/a margin of/);
  await expect(totals('Guard 3')).toHaveText(await totals('Guard 1').textContent());
  await press(/^Half/, third);
  await expect(totals('Guard 3')).not.toHaveText(await totals('Guard 1').textContent());
  await press(/^(Apply|Roll)$/);
  await expect(other.getByRole('list', { name: 'Log' })).toContainText('also attacks Guard 3');
  await expect(other.getByText('Mara attacks Guard 1 and Guard 3')).toBeVisible();
});
