import { expect, test } from 'vitest';
import { newerCharacter } from './versions.ts';

const first = { levels: [{}], editedAt: 10 };

test.each([
  ['a later edit', { ...first, editedAt: 20 }, 'arriving'],
  ['no date against one', { levels: [{}] }, 'here'],
  ['another level', { ...first, levels: [{}, {}] }, 'arriving'],
  ['a longer log', { ...first, ledger: [{}] }, 'arriving'],
  ['an earlier edit with more levels', { levels: [{}, {}], editedAt: 5 }, undefined],
  ['only another name', { ...first, name: 'Mara' }, undefined],
])('with %s, the newer is known or left open', (_case, arriving, newer) => {
  expect(newerCharacter(first, arriving)?.newer).toBe(newer);
});
