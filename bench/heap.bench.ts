import { expect, test } from '@playwright/test';
import { importAndOpen } from '../e2e/import-character.ts';
import { characterOf, report } from './measure.ts';

const EDITS = 1000;

test('the heap after many edits', async ({ page }) => {
  await importAndOpen(page, characterOf(20), 'abilities');
  const devtools = await page.context().newCDPSession(page);
  const buttons = [];
  for (const name of [/Lower Attack/, /Lower Defence/, /Raise Attack/, /Raise Defence/]) {
    buttons.push(await page.getByRole('button', { name }).elementHandle());
  }
  async function megabytesAfter(edits) {
    const made = await page.evaluate(
      async ([controls, count]) => {
        let changes = 0;
        for (let edit = 0; edit < count; edit += 1) {
          const before = document.querySelector('main').textContent;
          controls[edit % controls.length].click();
          await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
          if (document.querySelector('main').textContent !== before) changes += 1;
        }
        return changes;
      },
      [buttons, edits],
    );
    expect(made).toBe(edits);
    await devtools.send('HeapProfiler.collectGarbage');
    return (await devtools.send('Runtime.getHeapUsage')).usedSize / 1e6;
  }
  const first = await megabytesAfter(EDITS);
  report('Heap after 1,000 edits at level 20', first, 50, 'MB');
  report('Its growth over 1,000 more', (await megabytesAfter(EDITS)) - first, 1, 'MB');
});
