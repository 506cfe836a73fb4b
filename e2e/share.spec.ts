import { linkTo } from '#documents/exchange/link.ts';
import { button } from './locators.ts';
import { expect, test } from './test.ts';
import { importAndOpen, sample } from './import-character.ts';
import { downloadFrom, exportCharacter } from './wizard.ts';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const { portrait } = sample('every-key');
const MARA = { ...sample('mara-voss'), notes: 'She is the informer.', portrait };

async function copied(page, name) {
  await button(page, name).click();
  await expect(page.getByText('Copied.')).toBeVisible();
  return page.evaluate(() => navigator.clipboard.readText());
}

async function linkOf(page) {
  await button(page, 'Share').click();
  const link = await copied(page, 'Copy link');
  await expect(page.getByRole('dialog')).toContainText('others will need to use Paste');
  await button(page, 'Close').click();
  return link;
}

test('a link opens read-only in another browser, stores nothing, and can be saved', async ({ page, browser }) => {
  await importAndOpen(page, MARA, 'sheet');
  const { portrait: _portrait, ...shared } = await exportCharacter(page);
  const link = await linkOf(page);

  const friend = await browser.newPage();
  const asked = [];
  friend.on('request', (request) => asked.push(request.url()));
  await friend.goto(link);
  await expect(friend.getByRole('heading', { level: 1 })).toHaveText('Mara Voss');
  await expect(friend.getByRole('button', { name: 'Life points: 125' })).toBeVisible();
  await expect(friend.getByRole('link', { name: 'Edit' })).toHaveCount(0);
  expect((await downloadFrom(friend, button(friend, 'PDF'))).name).toBe('Mara Voss.pdf');
  expect(asked.filter((url) => url.includes('shared/'))).toEqual([]);

  await friend.getByRole('link', { name: 'Beyond Science' }).click();
  await expect(friend.getByRole('heading', { level: 1 })).toHaveText('Who will you be among the stars?');
  await friend.goBack();
  await button(friend, 'Save a copy').click();
  await expect(friend.getByRole('link', { name: 'Edit' })).toBeVisible();
  const copy = await exportCharacter(friend);
  expect(copy).toEqual({ ...shared, id: expect.not.stringMatching(shared.id), copiedFrom: shared.id });
  await friend.goto(link);
  await button(friend, 'Save a copy').click();
  await expect(friend.getByText('Mara Voss is already here, unchanged.')).toBeVisible();
  await friend.goto(await linkTo('./', { ...shared, name: 'Mara Kane' }));
  await button(friend, 'Update Mara Voss').click();
  await button(friend, 'Replace').click();
  await expect(friend.getByRole('link', { name: 'Edit' })).toBeVisible();
  expect(await exportCharacter(friend)).toMatchObject({ id: copy.id, name: 'Mara Kane' });

  await friend.goto(link.slice(0, -40));
  await expect(friend.getByRole('alert')).toContainText('This link is cut short.');
  await friend.close();
});

test('private notes stay out of a link, and replacing from it keeps them and the portrait', async ({ page }) => {
  await importAndOpen(page, MARA, 'identity');
  await page.getByRole('switch', { name: /^Private notes/ }).click();
  const before = await exportCharacter(page);
  const link = await linkOf(page);
  await button(page, 'Share').click();
  expect((await downloadFrom(page, button(page, 'Download the file'))).buffer.toString()).not.toContain('informer');
  await button(page, 'Close').click();
  await page.getByRole('textbox', { name: 'Name', exact: true }).fill('Someone else');

  await page.goto(link);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Mara Voss');
  await expect(page.getByRole('main')).not.toContainText('informer');
  await button(page, 'Save a copy').click();
  await button(page, 'Replace').click();
  await expect(page.getByRole('main')).toContainText('She is the informer.');
  expect(await exportCharacter(page)).toEqual(before);
});

test('a stat block and Roll20 macros are copied, on a phone', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await importAndOpen(page, MARA, 'sheet');
  await button(page, 'Share').click();
  expect(await copied(page, 'Copy text')).toMatch(/^Mara Voss, level 2 Human Scum\n.*Life points 125/s);
  await page.getByRole('radio', { name: 'Markdown' }).check();
  await expect.poll(() => copied(page, 'Copy text')).toContain('- **Health:** Life points 125');
  await page.getByRole('radio', { name: 'Roll20' }).check();
  await page.getByRole('combobox', { name: 'Macro' }).selectOption('Computers');
  await expect.poll(() => copied(page, 'Copy text')).toContain('[[1d100cs>95cf<4+135]]');
});
