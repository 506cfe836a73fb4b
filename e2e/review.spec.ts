import { expect } from '@playwright/test';
import { PDFDocument } from 'pdf-lib';
import { readyMade } from '#core/advice/ready-made.ts';
import { rules } from '#testing/rules.ts';
import { sample } from './import-character.ts';
import { test } from './test.ts';

const asFiles = (documents) =>
  documents.map((one) => ({
    name: 'file.json',
    mimeType: 'application/json',
    buffer: Buffer.from(JSON.stringify(one)),
  }));
const card = (page, name) => page.getByRole('group', { name, exact: true });

async function add(page, ...characters) {
  await page.goto('./#/review');
  await page.getByLabel('Add characters').setInputFiles(asFiles(characters));
}

test('a GM approves, comments, and is shown a quiet edit in a copy with another id', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const mara = { ...sample('mara-voss'), id: 'first' };
  await add(page, mara);
  await page.getByRole('link', { name: 'Mara Voss' }).click();
  await page.getByRole('button', { name: 'Approve this version' }).click();
  await page.getByLabel('Comments for the player').pressSequentially('Welcome.');
  await expect(page.getByRole('button', { name: 'Withdraw approval' })).toBeVisible();

  const { strength } = mara.characteristics;
  const characteristics = { ...mara.characteristics, strength: strength + 1 };
  await add(page, { ...mara, characteristics, id: 'second', levels: [...mara.levels, {}] });
  await page.getByRole('button', { name: 'Use as its latest version' }).click();
  await expect(page.getByRole('link', { name: 'Mara Voss' })).toHaveCount(1);
  await page.getByRole('button', { name: 'Remove Mara Voss' }).click();
  await expect(page.getByText('Removed Mara Voss.')).toBeVisible();
  await page.getByRole('button', { name: 'Undo' }).last().click();
  await page.getByRole('link', { name: 'Mara Voss' }).click();
  await page.reload();
  await expect(card(page, 'Edits to approved choices').getByRole('definition')).toHaveText([
    `Strength: ${strength} → ${strength + 1}`,
  ]);
  await page.getByText('Comments on earlier versions').click();
  await expect(page.getByText('Welcome.')).toBeVisible();
  await page.getByLabel('Comments for the player').fill('Why?');
  await page.getByRole('button', { name: 'Copy with the problems' }).click();
  const reply = await page.evaluate(() => navigator.clipboard.readText());
  expect(reply).toMatch(/Why\?[^]*Problems:[^]*Strength/);
  expect(reply).not.toContain('Welcome.');
  await page.goto('./');
  await expect(page.getByText('Import takes a character')).toBeVisible();
});

test('a file’s own rules are shown and not obeyed, and a damaged review hides no other', async ({ page }) => {
  const damaged = { kind: 'review', id: 'torn', summary: { name: 'Torn' }, data: { version: 1 } };
  await page.goto('./');
  await page
    .getByLabel('Import')
    .setInputFiles(
      asFiles([sample('campaign'), { format: 'beyond-science-backup', version: 1, documents: [damaged] }]),
    );
  await page.getByRole('button', { name: 'Dismiss' }).click();
  const ixa = { ...sample('homebrewed'), id: 'ixa', levels: [{ abilities: { attack: 140 } }] };
  ixa.campaign.rules.quarterMaximum = 1;
  ixa.homebrew[0].entries[0].effects[0].add = 50;
  await add(page, ixa);
  await expect(page.getByText('The review of Torn cannot be opened.')).toBeVisible();
  await page.getByRole('link', { name: 'Ixa' }).click();
  await expect(page.getByRole('list', { name: 'In the file, and ignored' })).toContainText('quarter maximum is 100%');
  await expect(card(page, 'Verdict')).toContainText(/Attack.*quarter/);
  await expect(page.getByRole('list', { name: 'Homebrew' })).toContainText('10 → 50');

  await page.getByLabel('Reviewed for').selectOption('The book alone');
  await page.getByRole('switch', { name: 'Allow Drifter' }).click();
  await expect(page.getByText('Drifter Scum, level')).toBeVisible();
  ixa.homebrew[0].entries[0].effects[0].add = 90;
  await add(page, ixa);
  await expect(page.getByRole('listitem', { name: 'Ixa' })).toContainText('1 homebrew entry to allow');
  await expect(page.getByText('Drifter Scum, level')).toBeHidden();
});

test('a party of six prints on one page', async ({ page }) => {
  const seven = readyMade(rules).slice(0, 7);
  await add(page, ...seven.map(({ character }) => character));
  await expect(page.getByText('7 characters: 7 legal')).toBeVisible();
  await page.getByRole('link', { name: 'Party' }).click();
  await page.getByRole('switch', { name: seven[0].name }).click();
  await expect(page.getByRole('columnheader')).toHaveCount(6);
  for (const format of ['A4', 'Letter'])
    expect((await PDFDocument.load(await page.pdf({ format }))).getPageCount()).toBe(1);
});
