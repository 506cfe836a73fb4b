import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { EMPTY_SHELF, rulesFor } from '#core/character/own-rules.ts';
import { derive } from '#core/engine/derive.ts';
import { book } from '#testing/rules.ts';
import { readBackupOrCharacter } from './backup-reader.ts';
import { linkTo } from './link.ts';
import { readCharacter } from './read-character.ts';

const sample = (name) => JSON.parse(readFileSync(new URL(`../samples/v1-${name}.json`, import.meta.url), 'utf8'));
const read = (data) => readBackupOrCharacter(new Blob([typeof data === 'string' ? data : JSON.stringify(data)]));

test.each(['campaign', 'pack'])('the frozen version 1 %s comes in as a file or a link', async (kind) => {
  const data = sample(kind);
  for (const source of [data, await linkTo('', data)]) {
    expect((await read(source)).arrivals).toMatchObject([{ document: { kind, id: data.id, data } }]);
  }
  expect((await read({ ...data, version: 2 })).unreadable).toContain('newer version');
  expect((await read({ ...data, name: 5 })).unreadable).toContain('The field “name” should be text');
});

test('a saved message with a campaign’s link and a character’s gives both', async () => {
  const text = `Join ${await linkTo('', sample('campaign'))} and play ${await linkTo('', sample('mara-voss'))}`;
  expect((await read(text)).arrivals).toMatchObject([
    { document: { kind: 'campaign' } },
    { character: { name: 'Mara Voss' } },
  ]);
});

test('the frozen character with a campaign and homebrew opens whole', () => {
  const { character } = readCharacter(JSON.stringify(sample('homebrewed')));
  const { race, values, budgets } = derive(rulesFor(book, character, EMPTY_SHELF), character);
  expect([race.name, values.defence.total, budgets['creation-points'].total]).toEqual(['Drifter', 10, 4]);
});

test.each([
  [
    'pack',
    { id: 'Vega' },
    '“id” should be lower-case words joined by hyphens, such as “outer-rim”, but it is the text “Vega”.',
  ],
  ['pack', { name: '' }, 'The field “name” should not be empty.'],
  ['campaign', { name: '' }, 'The field “name” should not be empty.'],
  ['campaign', { id: 'the rim' }, '“id” should be 1 to 64 letters'],
  ['campaign', { rules: { banned: ['Android'] } }, 'Entry 1 of “banned” in “rules” should be lower-case words'],
  ['campaign', { rules: { methods: [] } }, '“methods” in “rules” needs at least 1 entry.'],
  ['campaign', { rules: { quarterMaximum: '25%' } }, 'should be a number from 0 to 1, but it is the text “25%”.'],
  ['campaign', { rules: { startingLevel: 0 } }, 'should be at least 1, but it is the number 0.'],
])('a %s with %j is told what is wrong', async (kind, fields, message) => {
  expect((await read({ ...sample(kind), ...fields })).unreadable).toContain(message);
});
