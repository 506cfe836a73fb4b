import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checkReview } from './check-review.ts';

const sample = JSON.parse(readFileSync(new URL('../../documents/samples/v1-review.json', import.meta.url), 'utf8'));

test('the frozen sample opens whole, with keys that this release does not know', () => {
  const data = { ...sample, later: [1] };
  expect(checkReview(data)).toEqual({ data });
});

test.each([
  [null, /damaged/],
  [{ ...sample, version: 2 }, /newer version/],
  [{ ...sample, latest: undefined }, /latest/],
  [{ ...sample, approved: { at: 1, character: { ...sample.approved.character, version: 9 } } }, /newer version/],
])('a review that cannot be read says why (%#)', (data, why) => {
  expect(checkReview(data).unreadable).toMatch(why);
});
