import { test } from '@playwright/test';
import { importAndOpen } from '../e2e/import-character.ts';
import { goTo, main } from '../e2e/wizard.ts';
import { characterOf, measure, slowDown } from './measure.ts';

/** The Event Timing API reports nothing shorter. */
const SHORTEST_MS = 16;

function watchClicks(shortest) {
  new PerformanceObserver((list) => {
    for (const { interactionId, duration } of list.getEntries()) {
      if (interactionId) globalThis.slowest = Math.max(globalThis.slowest, duration);
    }
  }).observe({ type: 'event', durationThreshold: shortest });
}

async function clickToPaint(page, control) {
  await control.hover();
  await page.waitForTimeout(600);
  await page.evaluate((shortest) => (globalThis.slowest = shortest), SHORTEST_MS);
  await page.mouse.down();
  await page.mouse.up();
  await page.waitForTimeout(900);
  return page.evaluate(() => globalThis.slowest);
}

for (const level of [1, 20]) {
  test(`click to paint at level ${level}`, async ({ page }) => {
    await importAndOpen(page, characterOf(level), 'race');
    await page.evaluate(watchClicks, SHORTEST_MS);
    await slowDown(page);
    const button = (name) => main(page).getByRole('button', { name }).first();
    const link = (name) => page.getByRole('navigation', { name: 'Steps' }).getByRole('link', { name });
    async function inTurn(what, ...controls) {
      let turn = 0;
      await measure(`Level ${level}, ${what}`, 64, () => clickToPaint(page, controls[turn++ % controls.length]));
    }

    await inTurn('choosing a race', button(/^Lupa$/), button(/^Human$/));
    await inTurn('opening a step', ...[/^Class/, /^Advantages/, /^Genetics/, /^Gear/, /^Abilities/].map(link));
    await inTurn('buying points', button(/Lower Attack/), button(/Raise Attack/));
    await goTo(page, 'Gear');
    await inTurn('buying an item', button(/^Buy/));
  });
}
