import { AxeBuilder } from '@axe-core/playwright';
import { crowding, overflows } from './layout.ts';

const WCAG = { type: 'tag', values: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'] };
const COLOURS = { type: 'rule', values: ['color-contrast', 'link-in-text-block'] };

export const DESKTOP = { width: 1440, height: 900 };
export const PHONE = { width: 390, height: 844 };
const NARROW = { width: 320, height: 640 };
/** A 1280 by 800 window at 200% zoom. */
const ZOOMED = { width: 640, height: 400 };

/** Waits until the page has gone three frames without a change, since long lists fill in by stages. */
function settle(page) {
  return page.evaluate(async () => {
    let quiet = 0;
    const observer = new MutationObserver(() => (quiet = 0));
    observer.observe(document.body, { childList: true, subtree: true });
    await document.fonts.ready;
    while (quiet++ < 3) await new Promise(requestAnimationFrame);
    observer.disconnect();
  });
}

/** Whatever happens to lie under a bar can be scrolled clear, but axe would call it too small, or skip its colours. */
function stickBars(sticks) {
  for (const bar of document.querySelectorAll('.sticky')) bar.style.position = sticks ? '' : 'static';
}

async function violations(page, scope, runOnly) {
  // Otherwise axe is sent to the page and compiled again for every scan.
  const axeSource = (await page.evaluate(() => 'axe' in globalThis)) ? ';' : undefined;
  const axe = new AxeBuilder({ page, axeSource }).setLegacyMode().options({ runOnly, resultTypes: ['violations'] });
  const results = await (scope === 'html' ? axe : axe.include(scope)).analyze();
  return results.violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  );
}

/** All that is wrong with the open dialog or popover, or else with the page. */
export async function inspect(page) {
  const size = page.viewportSize();
  // axe would otherwise judge colours that are halfway between the themes.
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await settle(page);
  const scope = (await page.getByRole('dialog').count()) > 0 ? '[role=dialog]' : 'html';
  const faults = [];
  const note = (when, found) => faults.push(...found.map((fault) => `${when}: ${fault}`));

  await page.evaluate(stickBars, false);
  // The themes take turns at going first, which saves switching back.
  const isDark = await page.evaluate(() => matchMedia('(prefers-color-scheme: dark)').matches);
  const [first, second] = isDark ? ['dark', 'light'] : ['light', 'dark'];
  note(`In the ${first} theme`, await violations(page, scope, WCAG));
  await page.emulateMedia({ colorScheme: second });
  note(`In the ${second} theme`, await violations(page, scope, COLOURS));
  await page.evaluate(stickBars, true);

  await page.setViewportSize(NARROW);
  await settle(page);
  note('At 320 px', await page.evaluate(overflows, scope));
  await page.setViewportSize(ZOOMED);
  await settle(page);
  note('Zoomed', [...(await page.evaluate(overflows, scope)), ...(await page.evaluate(crowding, scope))]);
  await page.setViewportSize(size);
  return faults;
}
