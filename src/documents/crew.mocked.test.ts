import { afterEach, beforeEach, expect, test } from 'vitest';
import { compareVersions } from '#core/advice/compare.ts';
import { newBrowser } from '#testing/browser.ts';
import { rules } from '#testing/rules.ts';
import journeys from './samples/v1-journeys.json' with { type: 'json' };
import mara from './samples/v1-mara-voss.json' with { type: 'json' };

const stale = { name: 'Long ago', from: 'mara', figures: { piloting: 999, repair: 999, computers: 999 } };
const ship = { ...journeys.ships[0], pilot: stale, engineer: stale, operator: stale };

let browser;
beforeEach(() => void (browser = newBrowser()));
afterEach(() => browser.close());

/** A hangar whose crew has changed since it was last edited. */
async function dock() {
  const tab = await browser.newTab(async () => ({
    ...(await import('./arrivals.ts')),
    ...(await import('./library.ts')),
  }));
  await tab.addCharacter('mara', tab.portable(mara));
  await tab.addCharacter('dock', tab.portable({ ...journeys, ships: [ship] }));
  const stored = (await tab.findCharacter('dock')).character;
  const exported = tab.portable(stored);
  expect(exported.ships[0].engineer.name).toBe(mara.name);
  return { tab, stored, exported };
}

test('a crew’s present figures are no edit to approved choices', async () => {
  const { stored, exported } = await dock();
  expect(compareVersions(rules, stored, exported, 1).rewrites).toEqual([]);
});

test('a file that was only exported is the same when it comes back', async () => {
  const { tab, exported } = await dock();
  expect(await tab.storeUnlessHere({ character: exported })).toMatchObject({ same: 'dock' });
});

test('a change of the homebrew leaves alone a file that has none', async () => {
  const { tab, stored } = await dock();
  await tab.renewCopies();
  expect((await tab.findCharacter('dock')).character).toEqual(stored);
});
