import { expect } from '@playwright/test';
import { button } from './locators.ts';
import { downloadFrom } from './wizard.ts';

// The moves of a player on the roster, and what a browser's storage can do to them.

export const cards = (page) => page.getByRole('list', { name: 'Characters' }).getByRole('listitem');
export const names = (page) => cards(page).getByRole('heading');

export function fileOf(data, name = 'character.json') {
  const buffer = Buffer.from(typeof data === 'string' ? data : JSON.stringify(data));
  return { name, mimeType: 'application/octet-stream', buffer };
}

export function backupOf(characters) {
  const documents = characters.map((data, index) => ({ kind: 'character', id: data.id, updatedAt: index + 1, data }));
  return { format: 'beyond-science-backup', version: 1, documents };
}

export function pick(page, ...files) {
  return page.getByLabel('Import').setInputFiles(files.map((file) => (file.buffer ? file : fileOf(file))));
}

/** Opens the roster with these characters in it, the last one edited last. */
export async function rosterWith(page, ...characters) {
  await page.goto('./');
  await pick(page, backupOf(characters));
  await expect(page.getByText(/^Imported/)).toBeVisible({ timeout: 60_000 });
  await button(page.locator('[data-toast]', { hasText: 'Imported' }), 'Dismiss').click();
}

export async function downloaded(page, name) {
  return JSON.parse((await downloadFrom(page, button(page, name))).buffer.toString());
}

/** Returns the stored record, after changing these of its keys behind the app's back. */
export function storedRecord(page, id, changes) {
  return page.evaluate(
    async ([key, patch]) => {
      const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await result(indexedDB.open('beyond-science'));
      const store = database.transaction('documents', 'readwrite').objectStore('documents');
      const record = { ...(await result(store.get(key))), ...patch };
      if (patch) await result(store.put(record));
      database.close();
      return record;
    },
    [['character', id], changes],
  );
}

/** Every tab's reads and writes wait until this page closes or reloads. */
export function stallStorage(page) {
  return page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open('beyond-science').onsuccess = ({ target }) => {
          const store = target.result.transaction('documents', 'readwrite').objectStore('documents');
          const spin = () => resolve(void (store.count().onsuccess = spin));
          store.count().onsuccess = spin;
        };
      }),
  );
}

/** Every write fails, until the page reloads or the returned function is called. */
export async function fillStorage(page) {
  await page.evaluate(() => {
    globalThis.isFull = true;
    for (const [type, method] of [
      [IDBObjectStore, 'put'],
      [Storage, 'setItem'],
    ]) {
      const write = type.prototype[method];
      type.prototype[method] = function (...values) {
        if (globalThis.isFull) throw new DOMException('Full', 'QuotaExceededError');
        return write.apply(this, values);
      };
    }
  });
  return () => page.evaluate(() => (globalThis.isFull = false));
}

export function denyStorage(page) {
  return page.addInitScript(() => {
    function deny() {
      throw new DOMException('Denied', 'SecurityError');
    }
    IDBFactory.prototype.open = deny;
    Object.defineProperty(globalThis, 'localStorage', { get: deny });
  });
}

export async function evictStorage(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Storage.clearDataForOrigin', { origin: new URL(page.url()).origin, storageTypes: 'all' });
}
