import { expect, test } from 'vitest';
import { parseDecimal } from './parse-decimal.ts';

test.each([
  ['1,500', 1500],
  ['1.500', 1500],
  ['1 500', 1500],
  ['1.5k', 1500],
  ['2,500,000', 2_500_000],
  ['4.367', 4.367],
  ['4.370', 4.37],
  ['0.500', 0.5],
  ['0,367', 0.367],
  [' 4,2 ', 4.2],
  ['.5', 0.5],
  ['4.', 4],
  ['1,500.25', 1500.25],
  ['1.500,25', 1500.25],
  ['1 500,25', 1500.25],
])('reads "%s" as %d', (text, expected) => {
  expect(parseDecimal(text)).toBe(expected);
});

test.each(['', '.', '-4', '-0.5', '1.2.3', '1,50,0', '1k.5', '1e3', 'far'])('refuses "%s"', (text) => {
  expect(parseDecimal(text)).toBeUndefined();
});
