import { expect, test } from 'vitest';
import { derive } from '#core/engine/derive.ts';
import { entriesOf } from '#core/rules/rules.ts';
import { characterSchema } from '#systems/registry.ts';
import { rules } from '#testing/rules.ts';
import { readyMade } from './ready-made.ts';
import { conceptOf } from './suggest/concepts.ts';

test('there is one for each class, and no two share a race', () => {
  const all = readyMade(rules);
  expect(all.map((one) => one.class)).toEqual(entriesOf(rules, 'class'));
  expect(new Set(all.map(({ race }) => race)).size).toBe(all.length);
});

test.each(readyMade(rules))('$name is a level 1 character with nothing to remark on', (one) => {
  const sheet = derive(rules, characterSchema.strict().parse(one.character));
  expect(sheet).toMatchObject({ level: 1, problems: [], trusted: [], title: `${one.race.name} ${one.class.name}` });
  expect(conceptOf(rules, one.character).id).toBe(one.character.concept);
});

test('changing one leaves the next copy as it was', () => {
  readyMade(rules)[0].character.gear.length = 0;
  expect(readyMade(rules)[0].character.gear).not.toEqual([]);
});
