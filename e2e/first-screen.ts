import { gzipSync } from 'node:zlib';

/** The time at the end of the first frame that has the New character button. */
function watchForButton() {
  globalThis.usable = new Promise((resolve) => {
    function look() {
      const found = [...document.querySelectorAll('button')].some((one) => one.textContent === 'New character');
      if (found) setTimeout(() => resolve(performance.now()));
      else requestAnimationFrame(look);
    }
    look();
  });
}

/** Opens the app. Returns when it was usable, and the gzipped kB of the scripts and styles asked for until then. */
export async function openFirstScreen(page) {
  await page.addInitScript(watchForButton);
  await page.goto('./', { waitUntil: 'commit' });
  const ms = await page.evaluate(() => globalThis.usable);
  const files = await page.evaluate(
    (until) =>
      performance
        .getEntriesByType('resource')
        .flatMap(({ name, startTime }) => (startTime < until && /\.(js|css)$/.test(name) ? name : [])),
    ms,
  );
  const bodies = await Promise.all(files.map(async (url) => (await page.request.get(url)).body()));
  return { ms, kB: bodies.reduce((total, body) => total + gzipSync(body).length, 0) / 1000 };
}
