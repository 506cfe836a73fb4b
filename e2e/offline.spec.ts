import AxeBuilder from '@axe-core/playwright';
import { pdfText } from '#testing/pdf-text.ts';
import { importAndOpen, sample } from './import-character.ts';
import { button } from './locators.ts';
import { builtFiles, nextBuild, staticHost } from './static-host.ts';
import { test as base, expect } from './test.ts';
import { downloadFrom } from './wizard.ts';

const test = base.extend({
  serviceWorkers: 'allow',
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  host: async ({}, run, testInfo) => {
    const host = await staticHost(builtFiles(testInfo));
    await run(host);
    host.stop();
  },
  baseURL: ({ host }, run) => run(host.url),
});

const SLOW = { timeout: 30_000 };
const offer = (page) => page.getByRole('region', { name: 'Update' });
const printed = async (page) => pdfText((await downloadFrom(page, button(page, 'PDF').first())).buffer);

async function openAndStore(page, step) {
  await importAndOpen(page, sample('mara-voss'), step);
  await expect.poll(() => page.evaluate(() => Boolean(navigator.serviceWorker.controller)), SLOW).toBe(true);
}

function storedFiles(page) {
  return page.evaluate(async () => {
    const [name] = await caches.keys();
    return name ? (await (await caches.open(name)).keys()).map(({ url }) => url).sort() : [];
  });
}
const storedPages = async (page) => (await storedFiles(page)).filter((url) => url.includes('index.html')).length;

test('after one visit it can be installed, and opens, previews and prints with no host', async ({ page, host }) => {
  await openAndStore(page, 'sheet');
  const browser = await page.context().newCDPSession(page);
  const { url, errors, data } = await browser.send('Page.getAppManifest');
  const { start_url, icons } = JSON.parse(data);
  expect([errors, new URL(start_url, url).href]).toEqual([[], host.url]);
  for (const { src, sizes } of icons) {
    const png = host.files.get(src);
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }

  host.stop();
  await page.goto(page.url().replace('#', '?from=chat#'));
  await page.reload();
  expect(await printed(page)).toContain('Mara Voss');
  await button(page, 'Print options').first().click();
  await expect(page.getByRole('img', { name: /^Page 1 of/ }).locator('canvas')).toBeVisible(SLOW);
  await expect(page.getByText('A new version')).toHaveCount(0);
});

test('an emptied cache is filled again at the next visit', async ({ page, host }) => {
  await openAndStore(page, 'sheet');
  const files = await storedFiles(page);
  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await page.reload();
  await expect.poll(() => storedFiles(page), SLOW).toEqual(files);
  host.stop();
  await page.reload();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Mara Voss');
});

test('a new build is offered, keeps the draft, and leaves another tab working', async ({ page, context, host }) => {
  await openAndStore(page, 'identity');
  const other = await context.newPage();
  await other.goto(page.url().replace('identity', 'sheet'));
  await expect(button(other, 'PDF').first()).toBeVisible();

  host.files = nextBuild(host.files, 'next');
  await page.reload();
  await expect(offer(page)).toBeVisible(SLOW);
  await expect(page.locator('body')).not.toHaveAttribute('data-build');
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await page.getByLabel('Name', { exact: true }).fill('Mara the Updated');
  await button(offer(page), 'Update').click();
  await expect(page.locator('body')).toHaveAttribute('data-build', 'next');
  await expect(page.getByLabel('Name', { exact: true })).toHaveValue('Mara the Updated');

  // The host no longer has the old build's PDF worker, which this tab has yet to load.
  await button(offer(other), 'Later').click();
  await expect(other.getByRole('heading', { level: 1 })).toHaveText('Mara the Updated');
  expect(await printed(other)).toContain('Mara the Updated');
  await expect(other.locator('body')).not.toHaveAttribute('data-build');
  expect(await storedPages(page)).toBe(2);

  await other.close();
  host.stop();
  await page.reload();
  await expect(page.locator('body')).toHaveAttribute('data-build', 'next');
  await expect.poll(() => storedPages(page), SLOW).toBe(1);
  await expect(offer(page)).toHaveCount(0);
});
