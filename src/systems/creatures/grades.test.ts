import { expect, test } from 'vitest';
import { readBestiary } from '#systems/read-packs.ts';
import { winRate } from '#testing/calibration.ts';
import { rules } from '#testing/rules.ts';
import { GRADES } from './schema.ts';
import { adjusted } from './strength.ts';

const bestiary = readBestiary();
const named = (id) => bestiary.find((one) => one.id === id);
const QUICK = { pool: 8, runs: 6 };

test.each([2, 5])('at level %i, each grade beats a lone character more often than the one below', (level) => {
  const ofGrade = (grade) => bestiary.find((one) => one.level === level && one.grade === grade);
  const [mook, regular, elite, boss] = GRADES.map((grade) => winRate(ofGrade(grade), { ...QUICK, size: 1 }));
  expect(mook).toBeLessThan(0.25);
  expect(regular).toBeGreaterThan(mook);
  expect(elite).toBeGreaterThan(regular);
  expect(boss).toBeGreaterThan(elite);
  const againstFour = winRate(ofGrade('boss'), QUICK);
  expect(againstFour).toBeGreaterThan(0.2);
  expect(againstFour).toBeLessThan(0.8);
});

test('against the same characters, a stronger creature wins more and a weaker one less', () => {
  const marine = named('human-marine');
  const [weaker, usual, stronger] = [-2, 0, 2].map((steps) =>
    winRate({ ...adjusted(rules, marine, steps), level: marine.level }, QUICK),
  );
  expect(weaker).toBeLessThan(usual);
  expect(stronger).toBeGreaterThan(usual);
});

test.each(bestiary)('$name is as strong as its grade says', { tags: 'slow' }, (creature) => {
  const [least, most] = creature.grade === 'mook' ? [0, 0.25] : [0.25, 0.65];
  const rate = winRate(creature, { pool: 32, runs: 4 });
  expect(rate).toBeGreaterThanOrEqual(least);
  expect(rate).toBeLessThanOrEqual(most);
});
