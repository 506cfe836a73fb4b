import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BACKUP_BYTES } from './backup-format.ts';
import { readBackupOrCharacter } from './backup-reader.ts';
import { writeBackup } from './backup-writer.ts';
import { readCharacterFile } from './read-character.ts';

const text = readFileSync(new URL('../samples/backup-v1.json', import.meta.url), 'utf8');
const frozen = JSON.parse(text);
const [mara, broken, chart] = frozen.documents;
const read = (data) => readBackupOrCharacter(new Blob([typeof data === 'string' ? data : JSON.stringify(data)]));
const many = (count) => Array.from({ length: count }, (_, index) => ({ ...chart, id: `chart-${index}` }));

test('the frozen sample opens whole: a character, a damaged one and an unknown kind', async () => {
  expect(await read(text)).toEqual({
    arrivals: [
      { character: { ...mara.data, portrait: mara.portrait }, updatedAt: mara.updatedAt },
      { document: broken, fault: expect.stringContaining('“levels”') },
      { document: chart },
    ],
    leftOut: [],
  });
});

test('a BOM, CRLF and another key order read the same', async () => {
  const { documents, ...head } = frozen;
  const resaved = `\uFEFF${JSON.stringify({ documents, ...head }, null, 4).replaceAll('\n', '\r\n')}`;
  expect(await read(resaved)).toEqual(await read(text));
});

test('any data of any kind comes back as it went in', async () => {
  const property = fc.asyncProperty(fc.json(), fc.string(), async (json, id) => {
    fc.pre(!json.includes('__proto__'));
    const document = { ...chart, id, data: JSON.parse(json) };
    const [file] = writeBackup([document], new Date(0));
    expect(await readBackupOrCharacter(file)).toEqual({ arrivals: [{ document }], leftOut: [] });
  });
  await fc.assert(property, { seed: 4, numRuns: 100 });
});

test('too much for one file is split into backups that each fit', async () => {
  const documents = many(1500);
  const files = writeBackup(documents, new Date(0), 150_000);
  expect(files.map(({ size }) => size <= 150_000)).toEqual([true, true]);
  const parts = await Promise.all(files.map(readBackupOrCharacter));
  expect(parts.flatMap(({ arrivals }) => arrivals.map(({ document }) => document))).toEqual(documents);
});

test('entries that are no documents are counted, and the rest are read', async () => {
  expect(await read({ ...frozen, documents: [null, chart, { kind: 'character' }] })).toEqual({
    arrivals: [{ document: chart }],
    leftOut: ['2 entries have no “kind” or no “id”.'],
  });
});

test.each([
  [{ ...frozen, version: 2 }, /newer version of the app \(backup version 2/],
  [{ ...frozen, version: '1' }, /“version” should be 1/],
  [{ ...frozen, documents: {} }, /“documents” should be a list/],
  [text.slice(0, 500), /cut short.*before the backup is complete/],
])('a backup that cannot be read says why (%#)', async (data, why) => {
  expect((await read(data)).unreadable).toMatch(why);
});

test('one past the limit is refused without being loaded', async () => {
  const file = Object.defineProperties(new Blob([text]), { size: { value: BACKUP_BYTES + 1 }, arrayBuffer: {} });
  expect((await readBackupOrCharacter(file)).unreadable).toMatch(/larger than 200 MB/);
});

test('a backup may be larger than a character, and the character reader says what it is', async () => {
  const large = new Blob([text, ' '.repeat(11_000_000)]);
  expect((await readBackupOrCharacter(large)).arrivals).toHaveLength(3);
  for (const file of [new Blob([text]), large]) {
    expect((await readCharacterFile(file)).unreadable).toMatch(/^This is a backup/);
  }
});
