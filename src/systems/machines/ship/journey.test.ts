import { expect, test } from 'vitest';
import { differences } from '#core/advice/differences.ts';
import { isRewrite } from '#core/advice/rewrites.ts';
import { withUids } from '#core/character/uids.ts';
import { derive } from '#core/engine/derive.ts';
import { readCharacter } from '#documents/exchange/read-character.ts';
import sample from '#documents/samples/v1-journeys.json' with { type: 'json' };
import { pdfPages } from '#testing/pdf-text.ts';
import { print } from '#testing/printing.ts';
import { rules } from '#testing/rules.ts';
import { journeysBlock } from './journey.ts';

const [ship] = sample.ships;
const withShip = (change) => ({ ...sample, ships: [{ ...ship, ...change }] });
const listed = (file) =>
  journeysBlock(rules, derive(rules, file).machines[0]).items.map(({ name, detail, figures }) => [
    name,
    detail,
    figures[0].text,
  ]);

test('the frozen sample opens whole, and its journeys are timed at fold speed 375', () => {
  expect(readCharacter(JSON.stringify(sample))).toEqual({ character: sample });
  // 4.367 years ÷ 375 is 367,499 seconds, and the wells take (2 × 12 + 120) ÷ 0.5.
  expect(listed(sample)).toEqual([
    ['Home to Proxima', '4.367 light years, Life-bearing planet × 2, Medium star', '4 days 6 hours'],
    ['Journey 2', '1,500 light years', '4 years'],
  ]);
});

test('a ship that has lost its engine keeps its journeys, without a time', () => {
  expect(listed(withShip({ modules: [] })).map((row) => row[2])).toEqual([undefined, undefined]);
});

test('a journey typed without a uid gets one', () => {
  const file = withUids(rules.systems, withShip({ journeys: [{ lightYears: 1 }, { lightYears: 1 }] }));
  expect(new Set(file.ships[0].journeys.map(({ uid }) => uid)).size).toBe(2);
});

test.each([[[]], [[{ ...ship.journeys[0], lightYears: 1, wells: {} }]], [[...ship.journeys, { lightYears: 2 }]]])(
  'a change of journeys is no edit of what was approved, even of a prize (%#)',
  (journeys) => {
    const [before, after] = [withShip({ paid: 0 }), withShip({ paid: 0, journeys })];
    const verdicts = differences(rules, before, after).map((one) => isRewrite({ rules, before, after }, one));
    expect(new Set(verdicts)).toEqual(new Set([false]));
  },
);

test('journeys are printed on the ship’s page', async () => {
  expect(await pdfPages((await print(sample)).bytes)).toEqual([
    expect.stringMatching(/Home to Proxima.*4 days 6 hours/s),
  ]);
});
