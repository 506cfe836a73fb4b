import { expect, test } from 'vitest';
import { sum } from '#core/engine/values/stages.ts';
import { beast, thug } from '#testing/creatures.ts';
import { rules } from '#testing/rules.ts';
import { creature } from './schema.ts';
import { creatureSheet } from './sheet.ts';

const sheetWith = (change, from = thug) => creatureSheet(rules, creature.parse({ ...from, ...change }));
const totals = ({ values }, ...ids) => ids.map((id) => values[id].total);
const figures = (weapon) => [weapon.name, weapon.attack.total, weapon.initiative.total, weapon.damage?.total];

test('typed figures stand as they are, and the rest follow from size and level', () => {
  const sheet = sheetWith({ mentalResistance: 55, skills: { notice: 35 } });
  expect(totals(sheet, 'life-points', 'initiative', 'attack', 'defence', 'notice')).toEqual([70, 30, 50, 40, 35]);
  expect(totals(sheet, 'physical-resistance', 'mental-resistance', 'stealth')).toEqual([25, 55, -30]);
  expect(sheet.armour.map(({ protection }) => protection.total)).toEqual([1, 1, 1, 1, 1, 1, 1]);
  expect(sheetWith({ armour: { impact: 3 } }).armour.map(({ protection }) => protection.total)).toEqual([
    0, 3, 0, 0, 0, 0, 0,
  ]);
});

test('a weapon of the book needs no training or Strength, and what is typed replaces its figures', () => {
  const attacks = [
    { weapon: 'heavy-pistol', quality: 5 },
    { weapon: 'heavy-pistol', name: 'Old Faithful', attackBonus: 15, speed: -5, damage: 65 },
  ];
  expect(sheetWith({ attacks, size: 'small' }).weapons.slice(1).map(figures)).toEqual([
    ['Heavy Pistol +5', 55, 35, 60],
    ['Old Faithful', 65, 25, 65],
  ]);
});

test.each([
  ['minuscule', 5, 20, 1],
  ['small', 10, 30, 2],
  ['medium', 10, 40, 3],
  ['big', 20, 60, 4],
  ['enormous', 30, 100, 6],
  ['giant', 40, 120, 8],
  ['colossal', 60, 140, 10],
])('a %s creature has the core rules’ damage, and with damage resistance their AT', (size, unarmed, natural, at) => {
  const sheet = sheetWith({ size, characteristics: { strength: 8 } }, beast);
  expect(sheet.weapons.map(({ damage }) => damage.total)).toEqual([unarmed + 10, natural + 10]);
  expect(sheet.armour[0].protection.total).toBe(at);
});

test('every value’s lines add up, even with ids that the rules lack', () => {
  const attacks = [{ weapon: 'gone', damageType: 'none', specials: [{ id: 'none' }, { id: 'venom', amount: 90 }] }];
  const sheet = sheetWith({ attacks, barrier: 30, shield: { life: 50, defence: 80 }, skills: { none: 5 } }, beast);
  const values = [sheet.values, ...sheet.weapons, ...sheet.armour, sheet.shield].flatMap(Object.values);
  for (const value of values.filter((one) => one?.lines)) expect(sum(value.lines), value.name).toBe(value.total);
  expect(sheet.weapons[1].specials.map(({ label }) => label)).toEqual(['Venom (PhR 90)']);
});

test('a creature’s sheet is made once', () => {
  expect(creatureSheet(rules, thug)).toBe(creatureSheet(rules, thug));
});
