import { expect, test } from 'vitest';
import { derive } from '#core/engine/derive.ts';
import { rules } from '#testing/rules.ts';
import { hangarOf, yacht } from '#testing/ships.ts';
import { whereToMend } from './where-to-mend.ts';

function placeOf(subject, choices) {
  const sheet = derive(rules, { ...hangarOf(), hangar: undefined, ...choices });
  return whereToMend(
    rules,
    sheet,
    sheet.problems.find((problem) => problem.subject === subject),
  );
}

test('overspent credits lead to the latest charge', () => {
  const gear = [{ id: 'heavy-pistol', quantity: 900 }];
  expect(placeOf('credits', { gear })).toEqual({ step: 'gear', path: ['gear'] });
  const { step, path } = placeOf('credits', { ships: [{}, yacht] });
  expect([step, ...path.slice(0, 2)]).toEqual(['hangar', 'ships', 1]);
});

test('a hangar’s lead to its funds', () => {
  expect(placeOf('credits', { hangar: { credits: 0 }, ships: [yacht] })).toEqual({ step: 'hangar', path: ['hangar'] });
});
