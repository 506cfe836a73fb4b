import { expect, test } from 'vitest';
import { seededDice } from '#core/engine/dice.ts';
import { chanceOf, diceToCome, rollCheck } from './dice.ts';

test('each 6 adds a die, again and again', () => {
  const faces = [6, 3, 6, 2, 5];
  expect(rollCheck(() => faces.shift(), 1)).toEqual({ dice: [6, 3, 6, 2], total: 18 });
  expect([[], [6], [6, 3, 6], [6, 3, 6, 2], [1, 2, 3]].map((dice) => diceToCome(dice))).toEqual([2, 2, 1, 0, -1]);
});

test('the exact odds agree with rolling', () => {
  const dice = seededDice(1);
  const totals = Array.from({ length: 20_000 }, () => rollCheck(dice, 2).total);
  for (const target of [4, 9, 13, 18, 24]) {
    expect(totals.filter((total) => total >= target).length / totals.length).toBeCloseTo(chanceOf(2, target), 1.7);
  }
});

test('any target has odds, and at once', () => {
  expect([chanceOf(0, 2), chanceOf(1e6, 21), chanceOf(0, 1e6), chanceOf(-1e6, 1)]).toEqual([1, 1, 0, 0]);
  expect(chanceOf(0, 3, 1)).toBeCloseTo(4 / 6);
});
