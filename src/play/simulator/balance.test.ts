import { expect, test } from 'vitest';
import { creatureSheet } from '#systems/creatures/sheet.ts';
import { thug } from '#testing/creatures.ts';
import { rules } from '#testing/rules.ts';
import { countsFor, ladderOf, withCounts } from './balance.ts';
import { difficultyOf } from './difficulty.ts';
import { simulate } from './simulate.ts';
import { emptyTally } from './tally.ts';

const hero = { ...thug, id: 'hero', grade: 'elite', life: 110, attack: 90, defence: 80 };
const boss = { ...thug, id: 'boss', grade: 'boss' };

function row(id, creature, count, side = 'opponents') {
  return Array.from({ length: count }, (_, at) => ({
    rules,
    sheet: creatureSheet(rules, creature),
    entry: {
      id: `${id}${at}`,
      name: `${id} ${at + 1}`,
      side,
      creature,
      vitals: {},
      ...(count > 1 && { group: { id, name: id } }),
    },
  }));
}
const entries = (entrants) => entrants.map(({ entry }) => entry);
const party = row('hero', hero, 2, 'party');
const fight = (entrants, runs) => simulate(entrants, runs, 1);

test.each([
  [{ wins: 1000 }, 'trivial'],
  [{ wins: 1000, withFall: 49 }, 'trivial'],
  [{ wins: 1000, withFall: 50 }, 'easy'],
  [{ wins: 960, losses: 40, withFall: 40 }, 'fair'],
  [{ losses: 1000 }, 'trivial'],
  [{ draws: 1000 }, 'trivial'],
  [{ wins: 1000, withFall: 1000 }, 'hard'],
  [{ wins: 1000, withFall: 500, withDeath: 500 }, 'deadly'],
  [{ losses: 1000, withFall: 1000, withDeath: 1000 }, 'deadly'],
])('of a thousand fights, %o is %s', (counts, word) => {
  expect(difficultyOf({ ...emptyTally(), runs: 1000, ...counts })).toBe(word);
});

test('the numbers tried keep the GM’s proportions, pass through their own, and leave the boss alone', () => {
  const ladder = ladderOf(entries([...party, ...row('a', thug, 4), ...row('b', thug, 2), ...row('boss', boss, 1)]));
  expect(ladder[0]).toEqual({ a: 1, b: 1 });
  expect(ladder).toContainEqual({ a: 4, b: 2 });
  expect(ladder.at(-1)).toEqual({ a: 38, b: 19 });
});

test('a boss who is alone is the one to be multiplied', () => {
  expect(ladderOf(entries([...party, ...row('boss', boss, 1)]))[1]).toEqual({ boss0: 2 });
});

test('rows that grow together get newcomers with ids of their own, even in a full encounter', () => {
  const full = [...party, ...row('a', thug, 2), ...row('b', boss, 1), ...row('c', thug, 55)];
  const after = entries(withCounts(full, { a: 4, b0: 3, c: 1 }));
  expect(after.map(({ creature }) => creature.id).join(' ')).toBe('hero hero thug thug thug thug boss boss boss thug');
  expect(new Set(after.map(({ id }) => id)).size).toBe(10);
});

test('the numbers found make the fight as hard as was asked, from too few foes or too many', () => {
  const found = [2, 20].map((count) => {
    const entrants = [...party, ...row('a', thug, count)];
    const counts = countsFor(entrants, 'hard', fight);
    expect(difficultyOf(fight(withCounts(entrants, counts), { from: 0, to: 300 }))).toBe('hard');
    return counts;
  });
  expect(found[0]).toEqual(found[1]);
}, 120_000);

test('foes that are too much even singly come down to one of each', () => {
  const giant = { ...thug, attack: 400, defence: 400 };
  expect(countsFor([...party, ...row('a', giant, 3)], 'easy', fight)).toEqual({ a: 1 });
});
