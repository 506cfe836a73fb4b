import { test } from '@playwright/test';
import { openFirstScreen } from '../e2e/first-screen.ts';
import { measure, report, slowDown } from './measure.ts';

test('a cold load', async ({ playwright, launchOptions, baseURL }) => {
  let weight;
  await measure('First usable screen', 1000, async () => {
    const browser = await playwright.chromium.launch(launchOptions);
    const page = await browser.newPage({ baseURL, serviceWorkers: 'block' });
    await slowDown(page);
    const { ms, kB } = await openFirstScreen(page);
    await browser.close();
    weight = kB;
    return ms;
  });
  report('Scripts and styles before it', weight, 130, 'kB');
});
