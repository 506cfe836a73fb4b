import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checkDocument } from '#documents/exchange/check-document.ts';
import { checkCharacter } from '#documents/exchange/check-character.ts';
import { readBackupOrCharacter } from '#documents/exchange/backup-reader.ts';
import { linkTo } from '#documents/exchange/link.ts';
import { thug } from '#testing/creatures.ts';
import { rules } from '#testing/rules.ts';
import { creatureFile, readCreatureFile } from './file.ts';
import { statLinesOf, unknownIn } from './stat-lines.ts';

const sample = (name) => readFileSync(`src/documents/samples/v1-${name}.json`, 'utf8');
const fileWith = (change) => JSON.stringify({ ...creatureFile(thug), ...change });

test('the frozen creature opens whole, with its figures', () => {
  const { creature } = readCreatureFile(sample('creature'));
  expect(creatureFile(creature)).toEqual(JSON.parse(sample('creature')));
  const { heading, figures, attacks } = statLinesOf(rules, creature);
  expect([heading, ...figures.map(({ text }) => text)]).toEqual([
    'Level 3 elite · Big',
    '600',
    '30',
    '90',
    'None',
    '70',
    '20',
  ]);
  expect(attacks[0]).toEqual({
    label: 'Bite',
    attack: '90',
    initiative: '30',
    text: '80 Thrust, ignores 1 AT, Venom (PhR 90)',
  });
  expect(unknownIn(rules, creature)).toEqual([]);
});

test('the example in the docs is a creature', () => {
  const [, example] = /## Creatures.*?```json\n(.*?)```/s.exec(readFileSync('docs/pack-format.md', 'utf8'));
  expect(unknownIn(rules, readCreatureFile(example).creature)).toEqual([]);
});

test.each([
  ['The file is empty.', ''],
  ['is not a Beyond Science creature', '[]'],
  ['is not a Beyond Science creature', sample('pack')],
  ['newer version', fileWith({ version: 2 })],
  ['“version” should be 1', fileWith({ version: undefined })],
  ['“life” should be a whole number, but it is the text “lots”', fileWith({ life: 'lots' })],
  ['“life” should be at most 100,000', fileWith({ life: 1e9 })],
  ['“name” should be a name', fileWith({ name: ' ' })],
  ['“size” should be “minuscule”', fileWith({ size: 'huge' })],
  ['“armour” should be a figure from 0 to 100, or one for each type', fileWith({ armour: 'plate' })],
  ['needs a “weapon” or a “name”', fileWith({ attacks: [{ damage: 5 }] })],
  ['has 21 entries, and the limit is 20', fileWith({ attacks: Array.from({ length: 21 }, () => thug.attacks[0]) })],
  ['larger than 200 kB', fileWith({ extra: 'x'.repeat(200_000) })],
])('a bad file is told: %s', (message, text) => {
  expect(readCreatureFile(text).unreadable).toContain(message);
});

test('ids that the rules lack are named', () => {
  const attacks = [{ weapon: 'ligth-pistol', damageType: 'acid', specials: [{ id: 'sticky' }] }];
  expect(unknownIn(rules, { ...thug, attacks, skills: { jig: 5 } })).toEqual(['ligth-pistol', 'sticky', 'acid', 'jig']);
});

test('a pack with a bad creature, or two of one id, is refused', () => {
  const pack = JSON.parse(sample('creature-pack'));
  const read = (creatures) => checkDocument('pack', { ...pack, creatures });
  expect(read(pack.creatures).data).toEqual(pack);
  expect(read([{ ...thug, life: 0 }]).unreadable).toContain('“life” in entry 1 of “creatures” should be at least 1');
  expect(read([thug, thug]).unreadable).toContain('the same “id”');
});

test('a creature is no character, but any import reads and checks it', async () => {
  expect(checkCharacter(creatureFile(thug)).unreadable).toBe('This is a creature, not a character.');
  const read = (one) => readBackupOrCharacter(new Blob([JSON.stringify(creatureFile(one))]));
  expect(await read(thug)).toEqual({ arrivals: [], leftOut: [], creatures: [thug] });
  expect((await read({ ...thug, life: 'lots' })).unreadable).toContain('“life” should be a whole number');
  expect((await read({ ...thug, more: Array(300).fill('x'.repeat(900)) })).unreadable).toContain('200 kB');
});

test('a pack’s creatures come in with its file, its link and a backup', async () => {
  const data = JSON.parse(sample('creature-pack'));
  const backup = { format: 'beyond-science-backup', version: 1, documents: [{ kind: 'pack', id: data.id, data }] };
  for (const text of [sample('creature-pack'), await linkTo('https://example.org/', data), JSON.stringify(backup)]) {
    const { arrivals } = await readBackupOrCharacter(new Blob([text]));
    expect(arrivals[0].document.data).toEqual(data);
  }
});
