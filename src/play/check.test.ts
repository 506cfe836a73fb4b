import { expect, test } from 'vitest';
import { sheetWith } from '#testing/examples.ts';
import { rules } from '#testing/rules.ts';
import { seededDice } from '#core/engine/dice.ts';
import { rollWith } from '#core/engine/values/values.ts';
import { checkOf, mostEffort, outcomeOf } from './check.ts';
import { stabilisedOf } from './life.ts';
import { kindOf, readFaces, rollD100 } from './roll.ts';
import { nextRound } from './time.ts';

const sheet = sheetWith({ scores: { constitution: 8 }, gear: [{ id: 'heavy-pistol' }] });
const fighter = (vitals = {}, of = sheet) => ({ name: 'Example', rules, sheet: of, vitals });
const rollable = (id, change = {}) => ({
  name: sheet.values[id].name,
  value: { ...sheet.values[id], ...change },
  as: id,
});
const master = rollable('attack', {
  total: 200,
  roll: rollWith(200, sheet.values['fumble-range'].total, sheet.values['open-range'].total),
});
const ways = ({ odds }) => odds.plain + odds.opens + odds.fumbles;
const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);
const reaching = (totals, target) => (10_000 * totals.filter((total) => total >= target).length) / totals.length;

test('a final ability of 200 fumbles on 01-03 and opens on 94-100', () => {
  const { roll } = checkOf(fighter(), master);
  expect(upTo(100).filter((face) => kindOf(face, roll) === 'fumble')).toEqual([1, 2, 3]);
  expect(upTo(100).filter((face) => kindOf(face, roll) === 'open')).toEqual([94, 95, 96, 97, 98, 99, 100]);
});

test.each([master, rollable('notice'), rollable('physical-resistance'), rollable('strength')])(
  'the odds drawn for $name are those of every way that the dice can fall',
  (one) => {
    const check = checkOf(fighter({ fatigueSpent: 5 }), one, { modifier: 3 });
    const totals = upTo(check.sides).flatMap((first) =>
      upTo(100).map((second) => outcomeOf(rules, check, readFaces([first, second], check.roll)).total),
    );
    expect(check.ladder.map(ways)).toEqual(check.ladder.map(({ target }) => reaching(totals, target)));
  },
);

test.each([master, rollable('physical-resistance')])('200,000 seeded rolls of $name agree with its odds', (one) => {
  const [check, dice] = [checkOf(fighter(), one), seededDice(7)];
  const totals = upTo(200_000).map(() => check.total + rollD100(dice, check.roll).amount);
  // The standard error is at most 11 in 10,000.
  for (const step of check.ladder) expect(Math.abs(reaching(totals, step.target) - ways(step))).toBeLessThan(45);
});

test('a result names its difficulty and shows its working', () => {
  const check = checkOf(fighter({ fatigueSpent: 4 }), master, { modifier: -20, effort: 2 });
  const text = (faces) => outcomeOf(rules, check, readFaces(faces, check.roll)).text;
  expect(text([40])).toBe('Attack: 240, Almost Impossible (200, Fatigue −10, Modifier −20, Effort +30, d100 +40)');
  expect(text([95, 30])).toMatch(/^Attack: 325, Inhuman .*Open roll \+30/);
  expect(text([2, 90])).toMatch(/^Attack: 112, Moderate .*Fumble −90/);
  const strength = checkOf(fighter({ fatigueSpent: 8 }), rollable('strength'));
  expect(outcomeOf(rules, strength, readFaces([10], undefined))).toMatchObject({ total: 17, reached: 'Complex' });
});

test('fatigue goes only into physical actions, and only while there is some', () => {
  expect([0, 7, 8].map((fatigueSpent) => mostEffort(fighter({ fatigueSpent }), master))).toEqual([2, 1, 0]);
  expect(mostEffort(fighter(), rollable('mental-resistance'))).toBe(0);
});

test('a weapon takes the bonuses to Attack that are switched on', () => {
  const hero = sheetWith({ gear: [{ id: 'heavy-pistol' }], levels: [{ heritage: [{ id: 'finest-hour' }] }] });
  const [bonus] = hero.values.attack.situational;
  const gun = { name: 'Pistol', value: hero.gear[0].weapon.attack, as: 'attack' };
  expect(bonus.amount).toBe(5);
  expect(checkOf(fighter({}, hero), gun).total).toBe(gun.value.total);
  expect(checkOf(fighter({ switches: [bonus.key] }, hero), gun).total).toBe(gun.value.total + 5);
});

test('initiative opens, and is set against no difficulty', () => {
  expect(checkOf(fighter(), rollable('initiative'))).toMatchObject({ roll: { fumble: 5, open: 96 }, ladder: [] });
});

test('two fatigue points are the most for a whole round', () => {
  expect([1, 2, 9].map((effortSpent) => mostEffort(fighter({ effortSpent }), master))).toEqual([1, 0, 0]);
  const tired = fighter({ effortSpent: 2 });
  nextRound(tired, tired.vitals);
  expect(mostEffort(tired, master)).toBe(2);
});

test('a Survivor is stabilised at −30, and others at −60', () => {
  const survivor = sheetWith({ levels: [{ splices: [{ id: 'xenat' }] }] });
  expect([survivor, sheet].map((one) => stabilisedOf(fighter({}, one)).amount)).toEqual([-30, -60]);
});
