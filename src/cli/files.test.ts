import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { LIMITS } from '#core/character/limits.ts';
import { readCharacterFile } from '#documents/exchange/read-character.ts';
import { readCharacterAt } from './files.ts';

const folder = mkdtempSync(path.join(tmpdir(), 'files-'));
afterAll(() => rmSync(folder, { recursive: true }));

const file = (fields) => JSON.stringify({ format: 'beyond-science-character', version: 1, ...fields });

test.each([
  ['not valid JSON', 'Mara Voss'],
  ['cut short', file().slice(0, -1)],
  ['“name” should be text', file({ name: 7 })],
  ['newer version', file({ version: 2 })],
  ['not UTF-8', Buffer.from(file({ name: 'Zoë' }), 'latin1')],
  ['larger than 10 MB', file().padEnd(LIMITS.fileBytes + 1)],
])('the command line refuses a file in the words of the app: %s', async (cause, content) => {
  const saved = path.join(folder, 'character.txt');
  writeFileSync(saved, content);
  const reading = await readCharacterAt(saved);
  expect(reading.unreadable).toContain(cause);
  expect(reading).toEqual(await readCharacterFile(new Blob([content])));
});
