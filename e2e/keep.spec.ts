import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { linkToCharacter } from '#documents/exchange/link.ts';
import { anyCharacter } from '#testing/arbitraries.ts';
import { inspect } from './accessibility/inspect.ts';
import { BLANK, sample } from './import-character.ts';
import { button } from './locators.ts';
import {
  backupOf,
  cards,
  denyStorage,
  downloaded,
  evictStorage,
  fileOf,
  fillStorage,
  names,
  pick,
  rosterWith,
  stallStorage,
  storedRecord,
} from './roster.ts';
import { expect, test } from './test.ts';
import { exportCharacter, goTo } from './wizard.ts';

const backup = JSON.parse(readFileSync(new URL('../src/documents/samples/backup-v1.json', import.meta.url), 'utf8'));
const { portrait } = backup.documents[0];
const mara = { ...sample('mara-voss'), id: 'mara' };
const zoe = { ...BLANK, id: 'zoe', name: 'Zoë', levels: [{}, {}, {}] };
const abe = { ...BLANK, id: 'abe', name: 'Abe' };
const DAY = 24 * 60 * 60 * 1000;

const field = (page, name) => page.getByRole('textbox', { name, exact: true });
const cardOf = (page, name) => cards(page).filter({ has: page.getByRole('heading', { name, exact: true }) });
const goHome = (page) => page.getByRole('link', { name: 'Beyond Science' }).click();
const expectSaved = (page) => expect(page.getByText('Saved', { exact: true })).toBeVisible();

async function openIdentity(page, id) {
  await page.goto(`./#/characters/${id}/identity`);
  await expect(field(page, 'Name')).toBeVisible();
  return page;
}

async function rename(page, from, to) {
  await button(page, `Rename ${from}`).click();
  await field(page, 'Name').fill(to);
  await page.keyboard.press('Enter');
  await expect(cardOf(page, to)).toBeVisible();
}

test.describe('the roster', () => {
  test('shows portraits and status, searches and sorts', async ({ page }) => {
    await rosterWith(page, zoe, abe, { ...mara, portrait });
    await expect(names(page)).toHaveText(['Mara Voss', 'Abe', 'Zoë']);
    await expect(cardOf(page, 'Mara Voss')).toContainText('Legal');
    await expect(cardOf(page, 'Mara Voss').locator('img')).toHaveAttribute('src', portrait);
    await expect(cardOf(page, 'Abe')).toContainText('to-do');
    await page.getByLabel('Sort by').selectOption('Highest level');
    await expect(names(page)).toHaveText(['Zoë', 'Mara Voss', 'Abe']);
    await page.getByLabel('Sort by').selectOption('Name');
    await expect(names(page)).toHaveText(['Abe', 'Mara Voss', 'Zoë']);
    for (const [search, found] of Object.entries({
      ZOE: ['Zoë'],
      'scu human': ['Mara Voss'],
      'level 3': ['Zoë'],
      x: [],
    })) {
      await page.getByRole('searchbox').fill(search);
      await expect(names(page)).toHaveText(found);
    }
    await expect(page.getByText('Nobody matches “x”.')).toBeVisible();
  });

  test('many deletions in a row can all be undone', async ({ page }) => {
    const four = ['A', 'B', 'C', 'D'];
    await rosterWith(page, ...four.map((name) => ({ ...BLANK, name, id: name })));
    for (const name of four) await button(page, `Delete ${name}`).click();
    await expect(page.getByText('Deleted D.')).toBeVisible();
    for (const _ of four) await button(page, 'Undo').last().click();
    await expect(cards(page)).toHaveCount(4);
  });

  test('a copy is never tied to its original, and a deletion can be undone', async ({ page }) => {
    await rosterWith(page, { ...mara, portrait });
    await button(page, 'Duplicate Mara Voss').click();
    await rename(page, 'Mara Voss (copy)', 'Twin');
    await pick(page, { ...mara, portrait });
    await expect(page.getByText('Mara Voss is already here, unchanged.')).toBeVisible();
    await button(page, 'Add a copy').click();
    await rename(page, 'Mara Voss (copy)', 'Triplet');
    await button(page, 'Delete Mara Voss').click();
    await expect(names(page)).toHaveText(['Triplet', 'Twin']);
    await button(page, 'Undo').click();
    expect(await downloaded(page, 'Export Mara Voss')).toEqual({ ...mara, portrait });
    await button(page, 'Delete Mara Voss').click();
    await expect(cards(page)).toHaveCount(2);
    await page.reload();
    expect(await downloaded(page, 'Export Twin')).toEqual({
      ...mara,
      portrait,
      name: 'Twin',
      id: expect.any(String),
      editedAt: expect.any(Number),
    });
  });

  test('damaged and newer records are marked, downloadable and never overwritten; old summaries are renewed', async ({
    page,
  }) => {
    await rosterWith(page, mara, zoe, abe);
    const { data: newer } = await storedRecord(page, 'zoe', { data: { ...zoe, version: 99 } });
    await storedRecord(page, 'abe', { data: 'garbage', summary: null, updatedAt: 'never' });
    const old = await storedRecord(page, 'mara', { summary: { name: 'Mara Voss', errors: 7, rulesVersion: 0 } });
    await page.reload();
    await expect(cardOf(page, 'Mara Voss')).toContainText('Legal');
    expect(await storedRecord(page, 'mara')).toEqual({ ...old, summary: expect.objectContaining({ errors: 0 }) });
    await expect(cardOf(page, 'Unnamed character')).toContainText('Damaged');
    await expect(cardOf(page, 'Zoë')).toContainText('Needs a newer app');
    await page.getByRole('searchbox').fill('unnamed');
    await expect(cards(page)).toHaveCount(1);
    expect((await downloaded(page, 'Download what was saved')).record.data).toBe('garbage');

    await pick(page, zoe);
    await expect(page.getByText('4 characters in this browser')).toBeVisible();
    expect((await downloaded(page, 'Back up')).documents.map(({ data }) => data)).toEqual(
      expect.arrayContaining(['garbage', newer, expect.objectContaining({ name: 'Zoë', version: 1 })]),
    );
    await page.goto('./#/characters/zoe');
    await expect(page.getByRole('alert')).toContainText('newer version of the app');
    expect(await downloaded(page, 'Download what was saved')).toEqual(newer);
  });

  test('a screen that crashes offers the character and a backup', async ({ page }) => {
    await page.route('**/timeline-screen-*.js', (route) => route.abort());
    await rosterWith(page, mara, abe);
    await page.goto('./#/characters/mara/timeline');
    expect(await downloaded(page, 'Download this character')).toEqual(mara);
    expect(await inspect(page)).toEqual([]);
    expect((await downloaded(page, 'Back up everything')).documents).toHaveLength(2);
  });
});

test.describe('importing', () => {
  test('another version asks; replacing keeps what a partial copy lacks, and can be undone', async ({ page }) => {
    const local = { ...mara, portrait, notes: 'Secret', notesPrivate: true };
    await rosterWith(page, local);
    await pick(page, { ...mara, player: 'Sam' });
    await expect(page.getByRole('dialog', { name: 'Mara Voss is already here' })).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(page.getByText('Skipped Mara Voss.')).toBeVisible();
    await pick(page, { ...mara, player: 'Sam' });
    await button(page, 'Replace').click();
    await expect(page.getByText('Replaced Mara Voss.')).toBeVisible();
    expect(await downloaded(page, 'Export Mara Voss')).toEqual({ ...local, player: 'Sam' });
    await button(page, 'Undo').click();
    await expect(page.getByText('What was replaced is back.')).toBeVisible();
    expect(await downloaded(page, 'Export Mara Voss')).toEqual(local);
  });

  test('many files at once: one answer can do for the rest, and a bad file stops none', async ({ page }) => {
    await rosterWith(page, mara, zoe, abe);
    const changed = [mara, zoe, abe].map((one) => ({ ...one, name: `${one.name} II` }));
    const resaved = `\uFEFF${JSON.stringify({ name: 'New', ...BLANK }, null, 1).replaceAll('\n', '\r\n')}`;
    await pick(page, fileOf('nonsense', 'bad.txt'), ...changed, fileOf(resaved, 'new.dat'));
    await button(page, 'Keep both').click();
    await page.getByRole('switch', { name: 'Do the same for the rest like it (1 more)' }).click();
    await button(page, 'Replace').click();
    await expect(page.getByRole('alert')).toContainText('bad.txt was not imported. The file is not valid JSON');
    await page.getByLabel('Sort by').selectOption('Name');
    await expect(names(page)).toHaveText(['Abe II', 'Mara Voss', 'Mara Voss II', 'New', 'Zoë II']);
  });

  test('by dropping, by Ctrl+V and from the paste box', async ({ page, context }) => {
    await page.goto('./');
    const dataTransfer = await page.evaluateHandle((text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], 'mara.json'));
      return transfer;
    }, JSON.stringify(mara));
    await page.getByRole('heading', { level: 1 }).dispatchEvent('dragenter', { dataTransfer });
    await expect(page.getByText('Drop to import')).toBeVisible();
    expect(await inspect(page)).toEqual([]);
    await page.getByRole('heading', { level: 1 }).dispatchEvent('drop', { dataTransfer });
    await expect(names(page)).toHaveText(['Mara Voss']);
    await expect(page.getByText('Drop to import')).toBeHidden();

    await context.grantPermissions(['clipboard-write']);
    await page.evaluate((text) => navigator.clipboard.writeText(text), JSON.stringify(abe));
    await page.keyboard.press('ControlOrMeta+v');
    await expect(names(page)).toHaveText(['Abe', 'Mara Voss']);

    const link = await linkToCharacter('https://example.org/', zoe);
    const other = await linkToCharacter('https://example.org/', mara);
    await button(page, 'Paste').click();
    await field(page, 'Link or text').fill(`Mine: ${link} and yours: ${other.slice(0, -20)}`);
    await page.getByRole('dialog').getByRole('button', { name: 'Import' }).click();
    await expect(names(page)).toHaveText(['Zoë', 'Abe', 'Mara Voss']);
    await expect(page.getByRole('alert')).toContainText('Link 2 was not imported. This link is cut short.');
  });

  test('its own export is never refused: blank, half-built, illegal and random', async ({ page }) => {
    const illegal = { ...mara, race: { id: 'no-such-race' }, extra: { kept: [1] } };
    const characters = [
      BLANK,
      zoe,
      illegal,
      sample('every-key'),
      ...fc.sample(anyCharacter, { seed: 4, numRuns: 3 }),
    ].map((one, index) => JSON.parse(JSON.stringify({ ...one, id: `id-${index}`, name: `No. ${index}` })));
    await rosterWith(page, ...characters);
    const exports = [];
    for (const { name } of characters) exports.push(await downloaded(page, `Export ${name}`));
    expect(exports).toEqual(characters);
    await pick(page, ...exports);
    await expect(page.getByText('7 characters are already here, unchanged.')).toBeVisible();
  });
});

test.describe('backups', () => {
  test('after an eviction a backup restores everything, damaged and unknown documents too', async ({ page }) => {
    await page.goto('./');
    await pick(page, fileOf(backup, 'all.json'));
    await expect(page.getByRole('alert')).toContainText('Broken Bo in all.json cannot be opened.');
    await expect(page.getByText('Imported 2 characters and 1 other item.')).toBeVisible();
    const made = await downloaded(page, 'Back up');
    expect(made.documents).toMatchObject([backup.documents[1], backup.documents[0], backup.documents[2]]);

    await evictStorage(page);
    await page.reload();
    await expect(page.getByRole('heading', { level: 1 })).toContainText('Who will you be');
    await pick(page, { ...made, version: 2 });
    await expect(page.getByRole('alert')).toContainText('This backup was made by a newer version of the app');
    await pick(page, made);
    await expect(cardOf(page, 'Broken Bo')).toContainText('Damaged');
    expect((await downloaded(page, 'Back up')).documents).toEqual(made.documents);

    await pick(page, { ...made, documents: made.documents.with(2, { ...made.documents[2], data: 'redrawn' }) });
    await button(page, 'Replace').click();
    await expect(page.getByText('Replaced The Rim. 2 characters are already here, unchanged.')).toBeVisible();
    expect((await downloaded(page, 'Back up')).documents[2].data).toBe('redrawn');
    await button(page, 'Undo').click();
    await expect(page.getByText('What was replaced is back.')).toBeVisible();
    expect((await downloaded(page, 'Back up')).documents).toEqual(made.documents);
  });

  test('more than 1,000 characters are restored, listed and backed up', { tag: '@slow' }, async ({ page }) => {
    await rosterWith(
      page,
      ...Array.from({ length: 1001 }, (_, index) => ({ ...abe, id: `n${index}`, name: `No. ${index}` })),
    );
    await cards(page).last().scrollIntoViewIfNeeded();
    await expect(cardOf(page, 'No. 970')).toBeVisible();
    await page.getByRole('searchbox').fill('no. 7');
    await expect(names(page)).toHaveText(['No. 7']);
    expect((await downloaded(page, 'Back up')).documents).toHaveLength(1001);
  });

  test('it asks to persist once there is a character, and reminds only of old backups with changes since', async ({
    page,
  }) => {
    await page.addInitScript(() => (navigator.storage.persist = async () => (globalThis.wasAsked = true)));
    async function comeBack(days) {
      await page.clock.setFixedTime(Date.now() + days * DAY);
      await page.reload();
      await expect(cards(page)).toHaveCount(1);
    }
    await page.goto('./');
    await expect(button(page, 'New character')).toBeVisible();
    expect(await page.evaluate(() => globalThis.wasAsked)).toBeUndefined();
    await rosterWith(page, abe);
    expect(await page.evaluate(() => globalThis.wasAsked)).toBe(true);
    await expect(button(page, 'Back up now')).toBeHidden();

    await comeBack(15);
    await expect(page.getByText('You have no backup yet.')).toBeVisible();
    await downloaded(page, 'Back up now');
    await comeBack(40);
    await expect(button(page, 'Back up now')).toBeHidden();
    await rename(page, 'Abe', 'Abel');
    await expect(page.getByText('1 character has changed since your last backup.')).toBeVisible();
    await button(page, 'Next week').click();
    await comeBack(41);
    await expect(button(page, 'Back up now')).toBeHidden();
  });
});

test.describe('saving', () => {
  test('a keystroke survives a reload or a closed tab while storage is slow', async ({ page, context }) => {
    await rosterWith(page, abe);
    await openIdentity(page, 'abe');
    await stallStorage(page);
    await field(page, 'Notes').pressSequentially('One');
    await expect(page.getByText('Saving…')).toBeVisible();
    await page.reload();
    await expect(field(page, 'Notes')).toHaveValue('One');
    await stallStorage(page);
    await field(page, 'Looks').pressSequentially('Two');
    await page.close();
    const next = await openIdentity(await context.newPage(), 'abe');
    expect(await exportCharacter(next)).toMatchObject({ notes: 'One', looks: 'Two' });
    await goHome(next);
    await expect(names(next)).toHaveText(['Abe']);
  });

  test('two tabs: two characters both survive, a stale tab follows, and edits at once are both kept', async ({
    page,
    context,
  }) => {
    await rosterWith(page, abe, zoe);
    const first = await openIdentity(await context.newPage(), 'abe');
    const second = await openIdentity(await context.newPage(), 'zoe');
    await field(first, 'Name').fill('Abel');
    await field(second, 'Name').fill('Zed');
    await expect(names(page)).toHaveText(['Zed', 'Abel']);

    await openIdentity(second, 'abe');
    await field(first, 'Player').fill('Sam');
    await expect(field(second, 'Player')).toHaveValue('Sam');

    await stallStorage(page);
    await field(first, 'Notes').fill('First');
    await field(second, 'Notes').fill('Second');
    await page.reload();
    await expect(second.getByText('This character was also changed in another tab.')).toBeVisible();
    await expect(names(page)).toHaveText(['Abel (other version)', 'Abel', 'Zed']);
    expect((await downloaded(page, 'Export Abel')).notes).toBe('First');
    expect((await downloaded(page, 'Export Abel (other version)')).notes).toBe('Second');
  });

  test('an open tab never overwrites what a newer release saved meanwhile', async ({ page }) => {
    await rosterWith(page, abe);
    await openIdentity(page, 'abe');
    const newer = await storedRecord(page, 'abe', { data: { ...abe, version: 99 }, revision: 2, writer: 'newer' });
    await field(page, 'Notes').fill('Mine');
    await expect(page.getByRole('alert')).toContainText('newer version of the app');
    await goHome(page);
    expect((await downloaded(page, 'Export Abe (other version)')).notes).toBe('Mine');
    expect(await storedRecord(page, 'abe')).toEqual(newer);
  });

  test('storage full: it says so, the last save survives, exports work, and it recovers', async ({ page }) => {
    await rosterWith(page, abe, zoe);
    await openIdentity(page, 'abe');
    const makeRoom = await fillStorage(page);
    await field(page, 'Notes').fill('Unsaved');
    await expect(button(page, 'Not saved')).toBeVisible();
    expect((await downloaded(page, 'Export a copy')).notes).toBe('Unsaved');
    expect(await inspect(page)).toEqual([]);
    expect((await storedRecord(page, 'abe')).data).toEqual(abe);
    await goHome(page);
    await pick(page, backupOf([mara]));
    await expect(cards(page).filter({ hasText: 'Not saved' })).toHaveCount(2);
    const { documents } = await downloaded(page, 'Back up everything');
    expect(documents.map(({ data }) => data)).toMatchObject([{ notes: 'Unsaved' }, zoe, mara]);
    await makeRoom();
    await button(page, 'Delete Zoë').click();
    await expect(page.getByText('Not saved')).toHaveCount(0);
    expect((await storedRecord(page, 'abe')).data.notes).toBe('Unsaved');
  });

  test('storage denied: a character can still be built, exported and backed up', async ({ page }) => {
    await denyStorage(page);
    await page.goto('./');
    await button(page, 'New character').click();
    await button(page, 'Keep working').click();
    await goTo(page, 'Identity');
    await field(page, 'Name').fill('Ghost');
    expect((await exportCharacter(page)).name).toBe('Ghost');
    await goHome(page);
    await expect(cardOf(page, 'Ghost')).toContainText('Not saved');
    expect((await downloaded(page, 'Back up')).documents).toMatchObject([{ data: { name: 'Ghost' } }]);
  });

  test('storage evicted under an open character: the next edit stores it again, or it can be downloaded', async ({
    page,
  }) => {
    await rosterWith(page, { ...abe, portrait });
    await openIdentity(page, 'abe');
    await evictStorage(page);
    await field(page, 'Notes').pressSequentially('Still here');
    await expectSaved(page);
    await page.reload();
    expect(await exportCharacter(page)).toMatchObject({ ...abe, portrait, notes: 'Still here' });

    await evictStorage(page);
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    expect(await downloaded(page, 'Download what was saved')).toMatchObject({ portrait, notes: 'Still here' });
  });
});
