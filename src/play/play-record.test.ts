import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { playRecord } from './play-record.ts';

const sample = JSON.parse(readFileSync(new URL('../documents/samples/v1-play.json', import.meta.url), 'utf8'));

test('the frozen sample opens whole, with keys that this release does not know', () => {
  const data = { ...sample, later: [1], vitals: { ...sample.vitals, later: true } };
  expect(playRecord.parse(data)).toEqual(data);
});

test.each([{ version: 2 }, { vitals: { lifeLost: 'much' } }, { undo: [{ text: 'Rest' }] }])(
  '%j is refused',
  (change) => {
    expect(playRecord.safeParse({ ...sample, ...change }).success).toBe(false);
  },
);
