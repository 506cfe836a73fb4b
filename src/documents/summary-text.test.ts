import { expect, test } from 'vitest';
import { summaryIn } from './storage/character-summary.ts';
import { headCount, nameOf } from './summary-text.ts';

const [hangar, person] = [
  { line: 'Dock', standalone: 'hangar' },
  { line: 'Human', level: 1 },
];

test('hangars are counted apart from characters', () => {
  expect(headCount([person, person])).toBe('2 characters');
  expect(headCount([hangar])).toBe('1 hangar');
  expect(headCount([person, hangar, hangar])).toBe('1 character and 2 hangars');
});

test('a stored summary tells a hangar by its id, or by its line if it is from before ids', () => {
  const stored = [hangar, { line: 'Hangar' }, { line: 'Hangar', level: 1 }];
  const names = stored.map((summary) => nameOf(summaryIn({ summary })));
  expect(names).toEqual(['Unnamed hangar', 'Unnamed hangar', 'Unnamed character']);
});
