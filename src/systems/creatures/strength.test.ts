import fc from 'fast-check';
import { expect, test } from 'vitest';
import { thug } from '#testing/creatures.ts';
import { rules } from '#testing/rules.ts';
import { creatureSheet } from './sheet.ts';
import { adjusted, adjustmentOf, canAdjust } from './strength.ts';

test('a step is about a level', () => {
  const stronger = adjusted(rules, { ...thug, mentalResistance: 50, skills: { notice: 35 } }, 2);
  expect(stronger).toMatchObject({
    level: 3,
    life: 84,
    initiative: 40,
    attack: 80,
    defence: 70,
    skills: { notice: 55 },
  });
  const { values } = creatureSheet(rules, stronger);
  expect([values['physical-resistance'].total, values['mental-resistance'].total]).toEqual([35, 60]);
  expect([stronger, adjusted(rules, thug, -1), thug].map(adjustmentOf)).toEqual(['Stronger +2', 'Weaker −1', '']);
});

test('any steps there and back give the first creature, even below level 0', () => {
  const steps = fc.array(fc.constantFrom(-2, -1, 1, 2), { maxLength: 8 });
  fc.assert(
    fc.property(fc.nat(50), fc.integer({ min: 1, max: 9999 }), steps, (level, life, way) => {
      const first = { ...thug, level, life, physicalResistance: 30, shield: { life: 50, defence: 80 } };
      const reached = way.reduce((one, step) => adjusted(rules, one, step), first);
      expect(adjusted(rules, reached, -(reached.adjusted?.steps ?? 0))).toStrictEqual(first);
    }),
  );
});

test('a figure that was typed between two steps is kept', () => {
  expect(adjusted(rules, { ...adjusted(rules, thug, 1), life: 200, level: 6 }, -1)).toMatchObject({
    life: 193,
    level: 5,
  });
});

test('it stops at five steps, and before a figure that could not be stored', () => {
  expect([-6, -5, 5, 6].map((steps) => canAdjust(rules, thug, steps))).toEqual([false, true, true, false]);
  expect(canAdjust(rules, adjusted(rules, thug, 5), 1)).toBe(false);
  expect(canAdjust(rules, { ...thug, attack: 2000 }, 1)).toBe(false);
  expect(canAdjust(rules, { ...thug, life: 5 }, -5)).toBe(false);
});
