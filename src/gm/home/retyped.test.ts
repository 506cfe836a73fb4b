import { expect, test } from 'vitest';
import { retyped } from './retyped.ts';

test.each([
  ['nobody else typed', 'a b', 'a b', 'a c', 'a c'],
  ['it was made already', 'a c', 'a b', 'a c', 'a c'],
  ['they typed before it', 'Hi. one two', 'one two', 'one two three', 'Hi. one two three'],
  ['they typed after it', 'one two three', 'one two', 'two', 'two three'],
  ['they deleted before it', 'two', 'one two', 'one two!', 'two!'],
  ['both changed one word', 'the cat ran', 'the fox ran', 'the elk ran', 'the catelk ran'],
  ['it deletes what they typed in', 'one and two', 'one two', '', 'one and two'],
])('an edit is made on another tab’s text when %s', (_, now, before, after, result) => {
  expect(retyped(now, before, after)).toBe(result);
});

test('keys that are made again one by one stay in order', () => {
  const typed = ['', 'a', 'ab', 'abc'];
  expect(typed.slice(1).reduce((now, after, at) => retyped(now, typed[at], after), 'XY')).toBe('XYabc');
});
