import { test } from '@playwright/test';
import { rosterWith } from '../e2e/roster.ts';
import { randomCharacter } from '#core/advice/random.ts';
import { seededDice } from '#core/engine/dice.ts';
import { rules } from '#testing/rules.ts';
import { measure } from './measure.ts';

/** Noise, which makes a JPEG as large as a photograph's. */
function drawPortrait() {
  const canvas = Object.assign(document.createElement('canvas'), { width: 256, height: 256 });
  const image = new ImageData(256, 256);
  image.data.forEach((_, index) => (image.data[index] = index % 4 === 3 ? 255 : Math.random() * 256));
  canvas.getContext('2d').putImageData(image, 0, 0);
  return canvas.toDataURL('image/jpeg', 0.7);
}

/** Milliseconds from the start of the navigation to the end of the first frame with cards in it. */
function timeFirstCards() {
  globalThis.firstCards = new Promise((resolve) => {
    function look() {
      if (document.querySelector('[aria-label=Characters] li')) setTimeout(() => resolve(performance.now()));
      else requestAnimationFrame(look);
    }
    look();
  });
}

test('opening a roster of 500', async ({ page, context }) => {
  const portrait = await page.evaluate(drawPortrait);
  const models = Array.from({ length: 10 }, (_, seed) => randomCharacter(rules, { level: seed + 1 }, seededDice(seed)));
  await rosterWith(
    page,
    ...Array.from({ length: 500 }, (_, n) => ({ ...models[n % 10], id: `n${n}`, name: `No. ${n}`, portrait })),
  );
  await page.close();
  await context.addInitScript(timeFirstCards);

  await measure('Roster of 500', 500, async () => {
    const tab = await context.newPage();
    await tab.goto('./');
    const time = await tab.evaluate(() => globalThis.firstCards);
    await tab.close();
    return time;
  });
});
