import { expect, test } from 'vitest';
import { errorsOf, example, sheetWith, times } from '#testing/examples.ts';
import { rules } from '#testing/rules.ts';
import { seededDice } from './dice.ts';
import { chooseMethod, keepAttempts, rollCharacteristics, rollFortune } from './generation-edits.ts';
import { fortuneAttemptsOf, methodOf, rolledValues, rollGeneration } from './generation.ts';

function rolled(method, faces) {
  const left = [...faces];
  const rolls = rollGeneration(rules, method, () => left.shift());
  expect(left).toEqual([]);
  return { method, rolls };
}

const scoresOf = (values) => Object.fromEntries(rules.characteristics.map(({ id }, index) => [id, values[index]]));
const errorsWith = (generation, values) => errorsOf(sheetWith({ generation, scores: scoresOf(values) }));

test('the standard roll rerolls 1 to 3 and turns its lowest into a 9', () => {
  const generation = rolled('standard', [3, 4, 4, 1, 5, 6, 7, 8, 9, 10]);
  expect(rolledValues(rules, generation)).toEqual([9, 4, 5, 6, 7, 8, 9, 10]);
  expect(errorsWith(generation, [10, 9, 9, 8, 7, 6, 5, 4])).toEqual([]);
  expect(errorsWith(generation, [10, 9, 9, 8, 7, 6, 5, 5])).toEqual(['not-allowed characteristics']);
});

test('best of two keeps one die of each pair', () => {
  expect(rolledValues(rules, rolled('best-of-two', [1, 2, 4, 3, 5, 5, 6, 1, 1, 7, 8, 8, 9, 2, 3, 10]))).toEqual([
    2, 4, 5, 6, 7, 8, 9, 10,
  ]);
});

test('values rolled in order cannot be moved', () => {
  const generation = rolled('in-order', [1, 2, 3, 4, 5, 6, 7, 8]);
  expect(errorsWith(generation, generation.rolls)).toEqual([]);
  expect(errorsWith(generation, generation.rolls.toReversed())).toEqual(['not-allowed characteristics']);
});

test('the pool shares out seven dice', () => {
  const generation = rolled('pool', [10, 5, 5, 5, 5, 5, 5]);
  expect(errorsWith(generation, times(8, 5))).toEqual([]);
  expect(errorsWith(generation, [6, ...times(7, 5)])).toEqual(['overspent characteristics']);
});

test('a point buy has 60 points, charges 11 for a 10, and starts at 3', () => {
  const generation = { method: 'point-buy' };
  expect(errorsWith(generation, [10, ...times(7, 7)])).toEqual([]);
  expect(errorsWith({ ...generation, budget: 59 }, [10, ...times(7, 7)])).toEqual(['overspent characteristics']);
  expect(errorsWith(generation, [2, ...times(7, 7)])).toEqual(['not-allowed strength']);
});

test('Appearance and wealth share two dice, either way round', () => {
  const generation = { fortune: [3, 9] };
  expect(errorsOf(sheetWith({ generation, appearance: 9, wealthRoll: 3 }))).toEqual([]);
  expect(errorsOf(sheetWith({ generation, appearance: 9, wealthRoll: 9 }))).toEqual(['not-allowed characteristics']);
});

test.each(['standard', 'best-of-two', 'in-order', 'pool'])('values with no dice are typed in, not %s', (method) => {
  const character = example({ generation: { method }, scores: scoresOf(times(8, 10)) });
  expect(methodOf(rules, character).id).toBe('typed');
  rollCharacteristics(rules, character, method, seededDice(1));
  expect(methodOf(rules, character).id).toBe(method);
});

test('taking up a point buy records no values for a character that has none', () => {
  const character = example({ characteristics: undefined });
  chooseMethod(rules, character, 'point-buy');
  expect([character.generation, character.characteristics]).toEqual([{ method: 'point-buy' }, undefined]);
});

test('each roll of Appearance and wealth is counted, from dice stored with no count too', () => {
  const rolledTwice = (character) => {
    for (const dice of times(2, seededDice(1))) rollFortune(character, dice);
    return fortuneAttemptsOf(character);
  };
  expect([example(), example({ generation: { fortune: [5, 5] } })].map(rolledTwice)).toEqual([2, 3]);
});

test('undoing a roll does not uncount it', () => {
  const earlier = example({ generation: { attempts: 1 } });
  keepAttempts(earlier, example({ generation: { attempts: 2, fortuneAttempts: 1, fortune: [9, 9] } }));
  expect(earlier.generation).toEqual({ attempts: 2, fortuneAttempts: 1 });
});
