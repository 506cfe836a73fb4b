import { expect, onTestFinished, test } from 'vitest';
import journeys from '#documents/samples/v1-journeys.json' with { type: 'json' };
import { readFleet } from '#systems/read-packs.ts';
import { newBrowser } from '#testing/browser.ts';
import { rules } from '#testing/rules.ts';

test('a hangar that takes a copy is a later version than its earlier exports', async () => {
  const browser = newBrowser();
  onTestFinished(() => browser.close());
  const tab = await browser.newTab(async () => ({
    ...(await import('#documents/library.ts')),
    ...(await import('./keep-in-hangar.ts')),
  }));
  await tab.addCharacter('dock', { ...journeys, editedAt: 1 });
  await tab.keepInHangar(rules, readFleet()[0], 'dock');
  const { character } = await tab.findCharacter('dock');
  expect(character.editedAt).toBeGreaterThan(1);
});
