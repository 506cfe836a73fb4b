import { pdfText } from '#testing/pdf-text.ts';
import { importAndOpen, sample } from './import-character.ts';
import { expect, test } from './test.ts';
import { downloadFrom, exportCharacter, main } from './wizard.ts';

// The last has the narrow space that French systems put between thousands.
const TYPED = ['1,500', '1.500', '1 500', '1.5k', '1\u202F500'];
const mara = sample('mara-voss');

for (const locale of ['de-DE', 'fr-FR']) {
  test.describe(locale, () => {
    test.use({ locale });

    test('credits are the same as typed, on screen, in the file and in the PDF', async ({ page }) => {
      const button = (name) => page.getByRole('button', { name, exact: true }).first();
      const field = page.getByRole('dialog').getByLabel('Credits', { exact: true });
      await importAndOpen(page, { ...mara, ledger: [{ note: 'Bounty', credits: 28_269 }] }, 'log');
      for (const text of TYPED) {
        await button('Add an entry').click();
        await field.fill(text);
        await button('Add to the log').click();
      }
      // A number that the app wrote into a field must be read back whole.
      await button('Edit Bounty').click();
      await page.getByRole('dialog').getByLabel('Note').fill('Reward');
      await button('Save').click();

      const { ledger } = await exportCharacter(page);
      expect(ledger.map(({ credits }) => credits)).toEqual([28_269, ...TYPED.map(() => 1500)]);
      await expect(main(page)).toContainText('+28,269');
      // Mara's 25,000 less 3,900 for her gear, and the log.
      const total = '56,869';
      await expect(page.getByRole('region', { name: 'Credits' })).toContainText(`${total} CR left`);
      await page.goto(page.url().replace(/log$/, 'sheet'));
      await expect(page.getByRole('heading', { level: 1 })).toHaveText(mara.name);
      await expect(main(page)).toContainText(total);
      expect(await pdfText((await downloadFrom(page, button('PDF'))).buffer)).toContain(total);
    });
  });
}

test('a browser whose language is no valid tag opens the sheet', async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, 'language', { value: 'C' }));
  await importAndOpen(page, mara, 'sheet');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(mara.name);
});
