import { test } from '@playwright/test';
import { importAndOpen } from '../e2e/import-character.ts';
import { characterOf, measure } from './measure.ts';

test('a level 5 PDF, once the library is loaded', async ({ page }) => {
  await importAndOpen(page, characterOf(5), 'sheet');
  const button = page.getByRole('button', { name: 'PDF', exact: true });
  await measure('A level 5 PDF, from click to download', 1000, async () => {
    const start = performance.now();
    await Promise.all([page.waitForEvent('download'), button.click()]);
    const took = performance.now() - start;
    // Chromium holds back downloads that come too fast.
    await page.getByRole('button', { name: 'Dismiss' }).click();
    await page.waitForTimeout(200);
    return took;
  });
});
