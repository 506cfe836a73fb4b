import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readCreatureFile } from '#systems/creatures/file.ts';
import { creature } from '#systems/creatures/schema.ts';
import { readBestiary } from '#systems/read-packs.ts';
import { withHomebrew } from '#core/rules/homebrew.ts';
import { statLinesOf } from '#systems/creatures/stat-lines.ts';
import { thug } from '#testing/creatures.ts';
import { book, rules } from '#testing/rules.ts';
import { attackWith, blankDraft, creatureOf, draftOf } from './draft.ts';

function made(fields, typed = {}) {
  return creature.parse(creatureOf(rules, { fields: { ...blankDraft('new').fields, name: 'It', ...fields }, typed }));
}

test.each([
  ['minuscule', 40, 1],
  ['small', 30, 2],
  ['medium', 20, 5],
  ['big', 10, 5],
  ['enormous', 0, 10],
  ['giant', -10, 15],
  ['colossal', -20, 20],
])('%s fills in the core rules’ initiative and life multiple, until they are typed', (size, initiative, multiple) => {
  const fields = { size, characteristics: { constitution: 7 } };
  expect(made(fields)).toMatchObject({ initiative, life: 95 });
  expect(made({ ...fields, damageResistance: true }).life).toBe(95 * multiple);
  expect(made({ ...fields, damageResistance: true }, { life: 345, initiative: 5 })).toMatchObject({
    life: 345,
    initiative: 5,
  });
});

test('a creature goes through the form unchanged', () => {
  const frozen = readCreatureFile(readFileSync('src/documents/samples/v1-creature.json', 'utf8')).creature;
  for (const one of [frozen, ...readBestiary()]) expect(creatureOf(rules, draftOf(rules, one))).toEqual(one);
});

test('a homebrew weapon keeps its figures in a fight that lacks its pack', () => {
  const pack = JSON.parse(readFileSync('src/documents/samples/v1-creature-pack.json', 'utf8'));
  const armed = { ...thug, attacks: [attackWith(withHomebrew(book, [pack]), thug, 'deep.rock-drill')] };
  expect(statLinesOf(rules, armed).attacks).toEqual([
    { label: 'Rock Drill', attack: '50', initiative: '10', text: '70 Thrust' },
  ]);
});
