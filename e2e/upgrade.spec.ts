import { sample } from './import-character.ts';
import { button } from './locators.ts';
import { names, pick } from './roster.ts';
import { expect, test } from './test.ts';
import { main } from './wizard.ts';

// All that the first release left in a browser after an evening's use, an edit in its journal included.
const storage = sample('storage');
const backupOf = (...kinds) => ({
  format: 'beyond-science-backup',
  version: 1,
  documents: storage.documents.filter(({ kind }) => kinds.includes(kind)),
});

async function leaveAsFirstRelease(page) {
  // Of the app's origin, but not the app.
  await page.goto('./favicon.svg');
  await page.evaluate(async ({ documents, portraits, localStorage: items }) => {
    Object.assign(localStorage, items);
    const request = indexedDB.open('beyond-science', 1);
    request.onupgradeneeded = () => {
      const records = request.result.createObjectStore('documents', { keyPath: ['kind', 'id'] });
      const pictures = request.result.createObjectStore('portraits');
      for (const record of documents) records.put(record);
      for (const [key, portrait] of portraits) pictures.put(portrait, key);
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
    request.result.close();
  }, storage);
}

test('the first release’s browser storage opens whole, and knows its own backup', async ({ page }) => {
  const go = (place) => page.goto(`./#/${place}`);
  const left = (name, points, nth = 0) =>
    expect(page.getByRole('meter', { name, exact: true }).nth(nth)).toHaveAttribute('aria-valuenow', String(points));
  await leaveAsFirstRelease(page);

  await go('');
  await expect(names(page)).toHaveCount(5);
  await expect(names(page).first()).toHaveText('Ixa the Late');
  await expect(main(page).locator(`img[src="${storage.portraits[0][1]}"]`)).toBeVisible();

  await go('characters/mara/play');
  await left('Life', 100);
  await left('KomaCorp Heavy Pistol, clip', 7);
  await expect(page.getByRole('group', { name: 'Conditions' })).toContainText('Winded');
  await expect(page.getByRole('switch', { name: /Severe Phobia/ })).toBeChecked();
  await button(page, 'Undo').last().click();
  await left('Life', 125);

  await go('characters/twins/play');
  await left('Heavy Pistol, clip', 0);
  await left('Heavy Pistol, clip', 6, 1);
  await left('Gadfly, Life', 50);
  await left('Gadfly, Life', 1740, 1);

  await go('characters/tamsin/play');
  await expect(main(page)).toContainText('Ready in 2 rounds.');
  await expect(main(page)).toContainText('Orbital bank');

  await go('homebrew');
  await expect(main(page)).toContainText('Vega sector');
  await go('campaigns');
  await page.getByRole('link', { name: 'The Verge' }).click();
  await page.getByRole('link', { name: 'Settings' }).click();
  await expect(page.getByRole('switch', { name: 'Vega sector' })).toBeChecked();

  await go('review');
  await page.getByRole('link', { name: 'Mara Voss' }).click();
  await expect(button(page, 'Withdraw approval')).toBeVisible();
  await expect(page.getByLabel('Comments for the player')).toHaveValue('Welcome.');

  await go('encounter');
  await expect(page.getByRole('listitem', { name: 'Mara Voss', exact: true })).toContainText('95/125');
  await button(page, 'Next turn').click();
  await expect(main(page)).toContainText('Mara Voss acts');

  await go('');
  await pick(page, backupOf('review', 'computer'));
  await expect(page.getByText('3 other items are already here, unchanged.')).toBeVisible();
  await pick(page, backupOf('encounter'));
  await expect(page.getByRole('dialog')).toContainText(
    'The one in this browser is newer: it is further into the round.',
  );
  await expect(page.getByRole('dialog')).toContainText('Turn: Mara Voss → Human Scum');
  await button(page, 'Skip').click();

  // The campaign takes the new pack, and that save is still under way when the import reports.
  await pick(page, backupOf('campaign'), { ...sample('pack'), revision: 9 });
  await button(page, 'Replace').click();
  await expect(page.getByText('Replaced Vega sector. The Verge is already here, unchanged.')).toBeVisible();
});
