import { expect, test } from 'vitest';
import { example } from '#testing/examples.ts';
import { rules } from '#testing/rules.ts';
import { seededDice } from './dice.ts';
import { luckOf } from './generation-odds.ts';
import { readDice, rollGeneration } from './generation.ts';

const luck = (generation, scores) => luckOf(rules, example({ generation, scores }));
const all = (value) => Object.fromEntries(rules.characteristics.map(({ id }) => [id, value]));

test.each(['standard', 'best-of-two', 'in-order', 'pool'])(
  'the odds of %s agree with 20,000 seeded rolls',
  (method) => {
    const dice = seededDice(5);
    const sets = Array.from({ length: 20_000 }, () => rollGeneration(rules, method, () => dice(10)));
    const totals = sets.map((rolls) =>
      readDice(rules, { method, rolls }).reduce((sum, { gives = 0 }) => sum + gives, 0),
    );
    for (const rolls of sets.slice(0, 25)) {
      const { total, chance, diceFit } = luck({ method, rolls });
      expect(Math.abs(chance - totals.filter((one) => one >= total).length / totals.length)).toBeLessThan(0.012);
      expect(diceFit).toBe(true);
    }
    expect(luck({ method }).average).toBeCloseTo(totals.reduce((sum, one) => sum + one) / totals.length, 0);
  },
);

test('typed values are judged by the standard method, exactly', () => {
  expect(luck(undefined, all(10))).toMatchObject({ method: 'standard', hasDice: false, chanceOnce: 1 / 7 ** 8 });
  // Seven tens and any one of 4 to 9, in any of eight places; or eight tens.
  expect(luck(undefined, { ...all(10), power: 9 }).chanceOnce).toBe(49 / 7 ** 8);
  expect(luck(undefined, all(4)).chance).toBe(1);
  expect(luck(undefined, all(11)).chance).toBe(0);
});

test('more attempts make a total likelier', () => {
  const { chanceOnce, chance } = luck({ method: 'pool', rolls: [6, 6, 6, 6, 5, 5, 5], attempts: 3 });
  expect(chanceOnce).toBeCloseTo(0.5, 12);
  expect(chance).toBeCloseTo(0.875, 12);
});

test('dice that the method cannot have rolled are noticed, and a point buy has no odds', () => {
  expect(luck({ method: 'pool', rolls: [9, 9, 9, 9, 9, 9, 9, 9] }).diceFit).toBe(false);
  expect(luck({ method: 'pool', rolls: [30, 5, 5, 5, 5, 5, 5] }).diceFit).toBe(false);
  expect(luck({ method: 'standard', rolls: [1, 9, 9, 9, 9, 9, 9, 9] }).diceFit).toBe(false);
  expect(luck({ method: 'point-buy' })).toBeUndefined();
});
