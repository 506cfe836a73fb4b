import { expect, test } from 'vitest';
import { example, graded, picks, sheetWith, times, totalWith } from '#testing/examples.ts';
import { rules } from '#testing/rules.ts';
import { experienceFromGame, logOf, progressOf } from './log.ts';

const logWith = (choices) => logOf(example(choices), sheetWith(choices));
const progressWith = (choices) => progressOf(rules, sheetWith(choices));

test('running totals start from what the character began with', () => {
  const advantages = [graded('been-around', 2)];
  const credits = sheetWith({ advantages }).budgets.credits.total;
  const log = logWith({ advantages, ledger: [{ experience: 20, credits: 500 }, { credits: -200 }] });
  expect([log.start, ...log.rows.map(({ after }) => after)]).toEqual([
    { experience: 100, credits },
    { experience: 120, credits: credits + 500 },
    { experience: 120, credits: credits + 300 },
  ]);
});

test('a game’s award is changed by learning, but not to less than nothing', () => {
  expect(experienceFromGame(sheetWith({ advantages: [graded('learning', 2)] }), 20)).toBe(26);
  expect(experienceFromGame(sheetWith({ disadvantages: [graded('slow-learning', 2)] }), 5)).toBe(0);
});

test('income is due for each game after the first, to those who have one', () => {
  const ledger = [...times(4, { kind: 'game' }), { kind: 'income' }];
  expect(logWith({ ledger, advantages: picks('wealth') }).incomesDue).toBe(2);
  expect(logWith({ ledger }).incomesDue).toBe(0);
});

test('a character created at a higher level starts with that level’s experience', () => {
  const levels = times(3, {});
  expect(totalWith('experience', { levels, createdAtLevel: 3, advantages: picks('been-around') })).toBe(275);
  expect(totalWith('experience', { levels, createdAtLevel: 9 })).toBe(225);
  expect(totalWith('experience', { levels, createdAtLevel: 1, disadvantages: picks('rookie') })).toBe(75);
  expect(progressWith({ levels })).toMatchObject({ from: 225, gained: -225, next: { missing: 375 } });
});

test('levels fall due at the table’s totals, up to the highest', () => {
  const due = (experience) => progressWith({ ledger: [{ experience }] }).levelsDue;
  expect([99, 100, 224, 225, 1e9].map(due)).toEqual([0, 1, 1, 2, 49]);
});
