import { openFirstScreen } from './first-screen.ts';
import { expect, test } from './test.ts';

test('the first screen needs at most 130 kB of scripts and styles, gzipped', async ({ page }) => {
  const { kB } = await openFirstScreen(page);
  expect(kB).toBeGreaterThan(0);
  expect(kB).toBeLessThanOrEqual(130);
});
