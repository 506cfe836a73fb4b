import { inspect } from './accessibility/inspect.ts';
import { EMPTY, FILLED, TOUCH } from './accessibility/places.ts';
import { SAVED } from './accessibility/saved.ts';
import { button } from './locators.ts';
import { pick } from './roster.ts';
import { expect, test } from './test.ts';

test.use({ colorScheme: 'dark', reducedMotion: 'reduce' });

function tour(lists, files = []) {
  for (const [title, places] of Object.entries(lists))
    test(`${title}: no WCAG violation, and nothing overflows`, async ({ page }) => {
      test.slow();
      await page.goto('./');
      if (files.length > 0) {
        await pick(page, ...files);
        await button(page, 'Dismiss').click();
      }
      for (const [words, ...moves] of places) {
        for (const move of moves) await move(page);
        const shown = page.locator('main, [role=dialog]').last();
        await expect(shown).toContainText(words);
        await expect(page.getByText('Loading…')).toHaveCount(0);
        expect.soft(await inspect(page), `“${words}” at ${new URL(page.url()).hash.slice(0, 60)}`).toEqual([]);
      }
    });
}

tour(EMPTY);
tour(FILLED, SAVED);

test.describe(() => {
  test.use({ hasTouch: true });
  tour(TOUCH, SAVED);
});
