import { test } from '@playwright/test';
import { importAndOpen } from '../e2e/import-character.ts';
import { goTo, main } from '../e2e/wizard.ts';
import { rules } from '#testing/rules.ts';
import { characterOf, measure, median, slowDown } from './measure.ts';

/** The Event Timing API reports nothing shorter. */
const SHORTEST_MS = 16;

function watchClicks(shortest) {
  new PerformanceObserver((list) => {
    for (const { interactionId, duration } of list.getEntries()) {
      if (interactionId) globalThis.slowest = Math.max(globalThis.slowest, duration);
    }
  }).observe({ type: 'event', durationThreshold: shortest });
  addEventListener('pointerup', ({ timeStamp }) => (globalThis.clickedAt = timeStamp), true);
  const afterFrame = () => requestAnimationFrame(() => setTimeout(() => (globalThis.drawnAt = performance.now())));
  const everything = { subtree: true, childList: true, characterData: true };
  new MutationObserver(afterFrame).observe(document.querySelector('main'), everything);
}

/** Returns the milliseconds to the first paint, and to the end of the frame with the last change in `main`. */
async function click(page, control) {
  await control.hover();
  await page.waitForTimeout(500);
  await page.evaluate((shortest) => (globalThis.slowest = shortest), SHORTEST_MS);
  await page.mouse.down();
  await page.mouse.up();
  await page.waitForTimeout(1000);
  return page.evaluate(() => [globalThis.slowest, globalThis.drawnAt - globalThis.clickedAt]);
}

for (const level of [1, 20]) {
  test(`click to paint at level ${level}`, async ({ page }) => {
    // With creation points and credits in hand, so that every click buys something.
    const character = { ...characterOf(level), advantages: [], ledger: [{ credits: 1_000_000 }] };
    await importAndOpen(page, character, 'race');
    await page.evaluate(watchClicks, SHORTEST_MS);
    await slowDown(page);
    const button = (name) => main(page).getByRole('button', { name }).first();
    const link = (name) => page.getByRole('navigation', { name: 'Steps' }).getByRole('link', { name });
    async function inTurn(what, ...controls) {
      const wholes = [];
      await measure(`Level ${level}, ${what}`, 64, async () => {
        const [paint, whole] = await click(page, controls[wholes.length % controls.length]);
        wholes.push(whole);
        return paint;
      });
      console.log(`  the whole step is drawn after ${Math.round(median(wholes.slice(1)))} ms`);
    }

    const own = new RegExp(`^${rules.entries.get(character.race.id).name}$`);
    await inTurn('choosing a race', button(character.race.id === 'lupa' ? /^Human$/ : /^Lupa$/), button(own));
    await inTurn('opening a step', ...[/^Class/, /^Advantages/, /^Genetics/, /^Gear/, /^Abilities/].map(link));
    await inTurn('buying points', button(/Lower Attack/), button(/Raise Attack/));
    await goTo(page, 'Advantages');
    await inTurn('taking or dropping an advantage', button(/^Take Ambidex/), button(/^Remove Ambidex/));
    await goTo(page, 'Gear');
    await inTurn('buying an item', button(/^Buy/));
  });
}
