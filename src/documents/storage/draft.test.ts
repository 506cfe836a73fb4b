import { expect, test } from 'vitest';
import { LIMITS } from '#core/character/limits.ts';
import { asCopy, verdictOn, type Draft } from './draft.ts';

const draft: Draft = {
  kind: 'character',
  id: 'mara',
  writer: 'this-tab',
  base: 3,
  revision: 6,
  portraitRevision: 0,
  updatedAt: 0,
  summary: { name: 'Mara' },
  data: { id: 'mara', name: 'Mara' },
};

test.each([
  ['the revision it started from', 'other-tab', 3, 'write'],
  ['its own earlier revision', 'this-tab', 5, 'write'],
  ['itself', 'this-tab', 6, 'skip'],
  ['its own later revision', 'this-tab', 7, 'skip'],
  ["another tab's edit", 'other-tab', 4, 'conflict'],
  ["another tab's edit with the same number", 'other-tab', 6, 'conflict'],
])('a draft over %s', (_over, writer, revision, verdict) => {
  expect(verdictOn(draft, { ...draft, writer, revision })).toBe(verdict);
});

test('a copy has its own id, and a name within the limit', () => {
  const copy = asCopy({ ...draft, summary: { name: 'a'.repeat(LIMITS.lineLength) } });
  expect(copy.data).toEqual({ id: 'this-tab', name: copy.summary.name });
  expect(copy.summary.name).toHaveLength(LIMITS.lineLength);
});

test('a draft that builds on another tab’s revision of the same number conflicts', () => {
  const stored = { writer: 'one', revision: 2, applied: ['a'] };
  const verdictWith = (applied) => verdictOn({ writer: 'other', base: 2, revision: 3, applied }, stored);
  expect([verdictWith(['a', 'c']), verdictWith(['b', 'c'])]).toEqual(['write', 'conflict']);
});
