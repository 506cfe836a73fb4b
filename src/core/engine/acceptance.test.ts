import { expect, test } from 'vitest';
import { reportOf } from '#sheet/text/report.ts';
import { brokenCases, legalCases } from '#testing/cases.ts';
import { rules } from '#testing/rules.ts';
import { derive } from './derive.ts';
import { isBlocking } from './severity.ts';
import { outlineOf } from '#sheet/model/outline.ts';

function problemSet(problems) {
  const names = problems.filter(isBlocking).map((p) => `${p.severity} ${p.code} ${p.subject}`);
  return [...new Set(names)].toSorted((a, b) => a.localeCompare(b));
}

test.each(legalCases)('$name is legal and has the expected figures', ({ character, expected }) => {
  const report = reportOf(outlineOf(rules, character));
  expect(problemSet(report.problems)).toEqual([]);
  expect(report.values).toMatchObject(expected.values);
  expect(report.budgets).toEqual(expected.budgets);
  expect(report.weapons.slice(0, expected.weapons.length)).toEqual(expected.weapons);
});

test.each(brokenCases)('$name is reported', ({ character, expected }) => {
  expect(problemSet(derive(rules, character).problems)).toEqual(problemSet(expected.problems));
});
