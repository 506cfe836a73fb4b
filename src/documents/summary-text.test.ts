import { expect, test } from 'vitest';
import { newHangar } from '#core/character/create.ts';
import { derive } from '#core/engine/derive.ts';
import { rules } from '#testing/rules.ts';
import { headCount } from './summary-text.ts';

test('hangars are counted apart from characters', () => {
  const [hangar, person] = [{ line: derive(rules, newHangar('hangar', 1)).title }, { line: 'Human', level: 1 }];
  expect(headCount([person, person])).toBe('2 characters');
  expect(headCount([hangar])).toBe('1 hangar');
  expect(headCount([person, hangar, hangar])).toBe('1 character and 2 hangars');
});
