import { expect, test } from 'vitest';
import { derive } from '#core/engine/derive.ts';
import { isError } from '#core/engine/severity.ts';
import { brokenCases } from '#testing/cases.ts';
import { rules } from '#testing/rules.ts';
import { answersTo } from './questions.ts';

function keysFor(character) {
  const fix = derive(rules, character).problems.find(isError);
  return fix ? answersTo(rules, character, { fix }).map(({ key }) => key) : [];
}

test('each fix has a key of its own, which an edit elsewhere leaves as it is', () => {
  const found = brokenCases.slice(0, 12).flatMap(({ character }) => {
    const keys = keysFor(character);
    expect(new Set(keys).size).toBe(keys.length);
    expect(keysFor({ ...character, notes: 'Typed meanwhile' })).toEqual(keys);
    return keys;
  });
  expect(found.length).toBeGreaterThan(12);
}, 30_000);
