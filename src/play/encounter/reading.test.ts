import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readEncounter } from './encounter.ts';

const sample = (name) =>
  JSON.parse(readFileSync(new URL(`../../documents/samples/${name}.json`, import.meta.url), 'utf8'));
const [first, rim] = [sample('v1-encounter'), sample('v1-campaign')];
const [mara, guard] = first.fighters;
const under = (fighter, id) => ({ ...fighter, character: { ...fighter.character, campaign: { ...rim, id } } });

test('the frozen samples open whole, with keys that this release does not know', () => {
  expect(readEncounter({ ...first, later: [1] })).toEqual({
    data: { ...first, later: [1], version: 4, stage: 'running' },
  });
  expect(readEncounter(sample('v3-encounter'))).toEqual({ data: { ...sample('v3-encounter'), version: 4 } });
  expect(readEncounter(sample('v2-encounter'))).toEqual({
    data: { ...sample('v2-encounter'), version: 4, stage: 'running' },
  });
});

test.each([
  ['the party’s', [under(mara, 'rim'), under(guard, 'core'), under(guard, 'core')], 'rim'],
  ['none, if the party had none', [mara, under(guard, 'core')], undefined],
  ['most opponents’, without a party', [under(guard, 'rim'), under(guard, 'core'), under(guard, 'core')], 'core'],
  ['none, if it is empty', [], undefined],
])('the campaign of a version 1 encounter is %s', (_name, fighters, campaign) => {
  expect(readEncounter({ ...first, fighters }).data).toEqual({
    ...first,
    fighters,
    version: 4,
    stage: 'running',
    campaign,
  });
});

test.each([1, 2, 3, 4])('a version %i encounter over a limit names it', (version) => {
  const fault = (change) => readEncounter({ ...first, version, stage: 'running', ...change }).unreadable;
  expect(fault({ fighters: Array.from({ length: 61 }, () => guard) })).toMatch(/“fighters” has 61 .*limit is 60/);
  expect(fault({ fighters: [{ ...guard, name: 'x'.repeat(201) }] })).toMatch(/“name”.* 201 .*limit is 200/);
  expect(fault({ round: 1_000_001 })).toMatch(/“round” should be at most 1,000,000/);
});

test('a fighter is a character or a creature, never both or neither', () => {
  const third = sample('v3-encounter');
  const { creature, ...bare } = third.fighters[0];
  for (const fighter of [bare, { ...bare, creature, character: mara.character }])
    expect(readEncounter({ ...third, fighters: [fighter] }).unreadable).toContain(
      'exactly one of: character, creature',
    );
});

test('one from a newer release is told apart from a damaged one', () => {
  expect(readEncounter({ ...first, version: 5 }).unreadable).toContain('newer version');
  expect(readEncounter(null).unreadable).toContain('damaged');
});
