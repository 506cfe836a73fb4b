import { expectDrawn } from './preview.ts';
import { expect, test } from './test.ts';
import { getDocumentProxy } from 'unpdf';
import { pdfPages, pdfText } from '#testing/pdf-text.ts';
import { importAndOpen, sample } from './import-character.ts';
import { downloadFrom, exportCharacter } from './wizard.ts';

const mara = sample('mara-voss');
const secretive = { ...mara, background: 'Born on the Rim.', notes: 'A traitor.', notesPrivate: true };
const [A4, LETTER] = [595, 612];

const pdfOf = (page) => downloadFrom(page, page.getByRole('button', { name: 'PDF', exact: true }));
const downloadShown = (page) => downloadFrom(page, page.getByRole('button', { name: 'Download PDF' }));
const status = (page) => page.getByRole('dialog').getByRole('status');

async function paperWidth(buffer) {
  const first = await (await getDocumentProxy(new Uint8Array(buffer))).getPage(1);
  return Math.round(first.view[2]);
}

async function importPdf(page, buffer) {
  await page.goto('./');
  await page.getByLabel('Import').setInputFiles({ name: 'sheet.pdf', mimeType: 'application/pdf', buffer });
}

test('a PDF restores its character elsewhere, portrait included and private notes not', async ({
  page,
  browser,
  baseURL,
}) => {
  await importAndOpen(page, { ...secretive, name: 'Mara 七海 🚀', portrait: sample('every-key').portrait }, 'sheet');
  const { notes: _notes, ...shared } = await exportCharacter(page);
  const { name, buffer } = await pdfOf(page);
  expect(name).toBe('Mara 七海 🚀.pdf');
  expect(await pdfText(buffer)).toContain('Born on the Rim.');
  expect(await pdfText(buffer)).not.toMatch(/traitor|\uFFFD/);

  const elsewhere = await browser.newPage({ baseURL });
  await importPdf(elsewhere, buffer.subarray(0, 20_000));
  await expect(elsewhere.getByText(/This PDF is cut short/)).toBeVisible();
  await importPdf(elsewhere, buffer);
  await expect(elsewhere.getByText(/^Imported Mara/)).toBeVisible();
  await elsewhere.goto(`./#/characters/${shared.id}/sheet`);
  expect(await exportCharacter(elsewhere)).toEqual(shared);
  await elsewhere.close();
});

test('a ship is printed under choices that were saved before it could be, until it is turned off', async ({ page }) => {
  await page.goto('./');
  const saved = JSON.stringify({ paper: 'a4', layout: 'full', pages: ['combat'] });
  await page.evaluate((text) => localStorage.setItem('beyond-science:print', text), saved);
  await importAndOpen(page, { ...mara, ships: [{ name: 'Second Wind', frame: 'yacht', paid: 0 }] }, 'sheet');
  await page.getByRole('button', { name: 'Print options' }).click();
  await expect(status(page)).toHaveText('2 pages');
  await page.getByRole('switch', { name: 'Ships and robots' }).click();
  await expect(status(page)).toHaveText('1 page');
  await page.reload();
  await page.getByRole('button', { name: 'Print options' }).click();
  await expect(page.getByRole('switch', { name: 'Ships and robots' })).not.toBeChecked();
});

test('the print options show the very pages, and are remembered', async ({ page, baseURL }) => {
  const trouble = [];
  page.on('pageerror', ({ message }) => trouble.push(message));
  page.on('console', (message) => message.type() === 'error' && trouble.push(message.text()));
  page.on('request', (request) => request.url().includes(new URL(baseURL).origin) || trouble.push(request.url()));
  await importAndOpen(page, mara, 'sheet');
  await page.getByRole('button', { name: 'Print options' }).click();
  await expect(status(page)).toHaveText('4 pages');
  await expectDrawn(page);
  await expect(page.getByRole('radio', { name: 'Letter' })).toBeChecked();

  for (const name of ['Combat', 'Skills', 'Abilities', 'Gear']) await page.getByRole('switch', { name }).click();
  await expect(page.getByText('Choose at least one page.')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Download PDF' })).toBeDisabled();
  await page.getByRole('switch', { name: 'GM’s audit' }).click();
  expect(await pdfText((await downloadShown(page)).buffer)).toMatch(/^RULES CHECK.*PURCHASES BY LEVEL/s);

  await page.getByRole('button', { name: 'Print options' }).click();
  await page.getByRole('radio', { name: 'A4' }).check();
  await page.getByRole('radio', { name: 'One page' }).check();
  await page.getByRole('switch', { name: 'Rules reference' }).click();
  await page.getByRole('switch', { name: 'GM’s audit' }).click();
  await expect(status(page)).toHaveText('4 pages');
  // Looking at the blank sheet must not make the PDF button print one.
  await page.getByRole('radio', { name: 'Blank' }).check();
  await page.getByRole('switch', { name: 'Rules reference' }).click();
  await expect(status(page)).toBeEmpty();
  await page.getByRole('switch', { name: 'Rules reference' }).click();
  await expect(status(page)).toHaveText('4 pages');
  await page.reload();
  const { buffer } = await pdfOf(page);
  const [sheet, ...reference] = await pdfPages(buffer);
  expect([sheet, reference.length]).toEqual([expect.stringContaining('Mara Voss'), 3]);
  expect(reference.join(' ')).toContain('Taking Fire');
  expect(await paperWidth(buffer)).toBe(A4);
  expect(trouble).toEqual([]);
});

for (const [locale, width] of [
  ['de-DE', A4],
  ['fr-CA', LETTER],
]) {
  test.describe(`in ${locale}`, () => {
    test.use({ locale });
    test('the paper is the local one, and numbers read as on the screen', async ({ page }) => {
      await importAndOpen(page, { ...mara, ledger: [...(mara.ledger ?? []), { credits: 5669 }] }, 'sheet');
      await expect(page.getByText('28,269 left')).toBeVisible();
      const { buffer } = await pdfOf(page);
      expect(await pdfText(buffer)).toContain('CREDITS 28,269');
      expect(await paperWidth(buffer)).toBe(width);
    });
  });
}

test('a blank sheet needs no character, and is previewed on a phone', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto('./#/start');
  await page.getByRole('button', { name: 'Blank sheet' }).click();
  await expectDrawn(page);
  const { name, buffer } = await downloadShown(page);
  expect(name).toBe('Blank character sheet.pdf');
  expect(await pdfPages(buffer)).toHaveLength(4);
});

test('the browser prints the sheet without the controls or private notes, and that copy holds no character', async ({
  page,
}) => {
  await importAndOpen(page, secretive, 'sheet');
  const buffer = await page.pdf({ format: 'A4' });
  const pages = await pdfPages(buffer);
  const text = pages.join().replaceAll(' ', '');
  expect(text).toMatch(/MaraVoss.*HeavyPistol.*Acrobatics.*BornontheRim/s);
  expect(text).not.toMatch(/traitor|Export/);
  expect(pages.length).toBeLessThanOrEqual(4);
  await importPdf(page, buffer);
  await expect(page.getByText(/This PDF has no character in it/)).toBeVisible();
});
