import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { firstEncounterSchema } from './encounter/encounter.ts';
import { picks, sheetWith } from '#testing/examples.ts';
import { rules } from '#testing/rules.ts';
import { derive } from '#core/engine/derive.ts';
import { sum } from '#core/engine/values/stages.ts';
import { initiativeOf, initiativeRoll, inOrder, settle, surprisedBy, turnFrom, weaponInHand } from './initiative.ts';
import { readFaces } from './roll.ts';
import { lifeLeft } from './standing.ts';

const plain = sheetWith({});

/** Bare-handed, their initiative is 20: 20, 10 for the class, 20 for speed and −30 for no training. */
function fighter(id, { faces, vitals = {}, sheet = plain, ...declared } = {}) {
  const one = { name: id, rules, sheet, vitals, entry: { id, side: 'party', ...declared } };
  if (faces) one.entry.settled = settle(one, readFaces(faces, initiativeRoll(one)));
  return one;
}
const names = (fighters) => fighters.map(({ name }) => name);

test('each action after the first costs 25, and an all-action penalty counts half', () => {
  expect(initiativeOf(fighter('a')).total).toBe(20);
  const hurried = initiativeOf(fighter('a', { actions: 3, vitals: { conditions: [{ name: 'Pain', amount: -30 }] } }));
  expect([hurried.total, sum(hurried.lines)]).toEqual([-45, -45]);
});

test('the weapon in hand gives its speed', () => {
  const sheet = sheetWith({ gear: picks('heavy-pistol') });
  expect(weaponInHand(fighter('a', { sheet })).id).toBe('heavy-pistol');
  expect(initiativeOf(fighter('a', { sheet })).total).toBe(sheet.weapons[1].initiative.total);
  expect(initiativeOf(fighter('a', { sheet, weapon: sheet.weapons[0].key })).total).toBe(20);
});

test.each([
  [[6, 40], 26],
  [[95, 40], 115],
  [[96, 40], 156],
  [[5, 40], -15],
])('dice of %j make %i', (faces, total) => {
  const { settled } = fighter('a', { faces }).entry;
  expect([settled.total, sum(settled.lines), settled.ability]).toEqual([total, total, 20]);
});

test('a tie goes to the higher ability and then to the first to join, and latecomers go last', () => {
  const fighters = [
    fighter('late'),
    fighter('lucky', { actions: 2, faces: [75] }),
    fighter('first', { faces: [50] }),
    fighter('second', { faces: [50] }),
    fighter('quick', { faces: [51] }),
  ];
  expect(names(inOrder(fighters))).toEqual(['quick', 'first', 'second', 'lucky', 'late']);
});

test('turns pass over the fallen and latecomers, both ways', () => {
  const vitals = { lifeLost: plain.values['life-points'].total + 1 };
  const all = [
    fighter('a', { faces: [90] }),
    fighter('down', { faces: [60], vitals }),
    fighter('b', { faces: [30] }),
    fighter('late'),
  ];
  expect([undefined, 'a', 'down', 'b'].map((id) => turnFrom(all, id)?.name)).toEqual(['a', 'b', 'b', undefined]);
  expect(['b', 'a'].map((id) => turnFrom(all, id, -1)?.name)).toEqual(['a', undefined]);
});

test('a foe’s lead of 150 surprises, and so does an ambush unless it is sensed', () => {
  const others = [
    fighter('150 ahead', { side: 'opponents', faces: [100, 60] }),
    fighter('149 ahead', { side: 'opponents', faces: [100, 59] }),
    fighter('friend', { faces: [100, 100] }),
  ];
  const by = (more) => names(surprisedBy(fighter('a', { faces: [10], ...more }), others));
  expect(by({})).toEqual(['150 ahead']);
  expect(by({ ambushed: true })).toEqual(['150 ahead', '149 ahead']);
  expect(by({ ambushed: true, sheet: sheetWith({ advantages: picks('danger-sense') }) })).toEqual(['150 ahead']);
});

test('the frozen version 1 encounter opens whole, in the middle of its round', () => {
  const stored = JSON.parse(readFileSync(new URL('../documents/samples/v1-encounter.json', import.meta.url), 'utf8'));
  expect(firstEncounterSchema.parse(stored)).toEqual(stored);
  const all = stored.fighters.map((entry) => ({ ...entry, entry, rules, sheet: derive(rules, entry.character) }));
  const mara = turnFrom(all, stored.turn);
  expect(names([mara, ...surprisedBy(mara, all)])).toEqual(['Mara Voss', 'Guard 1']);
  expect(weaponInHand(mara)).toBe(mara.sheet.weapons[0]);
  expect(mara.sheet.values['life-points'].total - lifeLeft(mara)).toBe(30);
});
