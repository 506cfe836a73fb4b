import { expect, test } from 'vitest';
import { spread, ticksFor } from './scale.ts';

test('ticks are round, and span the values and 0', () => {
  expect(ticksFor([95, 180], 5)).toEqual([0, 50, 100, 150, 200]);
  expect(ticksFor([-30, 45], 5)).toEqual([-40, -20, 0, 20, 40, 60]);
  expect(ticksFor([], 5)).toEqual([0, 1]);
});

test('labels that would overlap are moved apart, within the chart', () => {
  expect(spread([52, 10, 50], 14, 200)).toEqual([64, 10, 50]);
  expect(spread([200, 200], 14, 200)).toEqual([186, 200]);
});
