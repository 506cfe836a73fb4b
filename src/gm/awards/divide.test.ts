import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rulesUnder } from '#core/rules/campaign.ts';
import { book, rules } from '#testing/rules.ts';
import { divide, planFault, recordOf, TO_EACH } from './divide.ts';
import { readAwardRecord } from './record.ts';

const member = (id) => ({ id: `review-${id}`, name: id.toUpperCase(), character: { id }, modifier: 0 });
const party = ['a', 'b', 'c'].map(member);
const sum = (amount, way = 'split', own = {}) => ({ amount, way, own });
const plan = (more) => ({
  name: 'Job',
  date: '2027-01-01',
  isGame: false,
  experience: sum(),
  credits: sum(),
  items: [],
  ...more,
});
const column = ({ portions }, key) => portions.map((portion) => portion[key]);

test('a sum is given to each or split, and a figure of one’s own leaves the rest to the others', () => {
  const division = divide(
    plan({ experience: sum(20, 'each', { 'review-b': 0 }), credits: sum(1001, 'split', { 'review-a': 500 }) }),
    party,
  );
  expect(column(division, 'experience')).toEqual([20, 0, 20]);
  expect(column(division, 'credits')).toEqual([500, 250, 250]);
  expect(division.left).toEqual({ experience: 0, credits: 1 });
});

test('items go to one, to each, or round the party', () => {
  const items = [
    { id: 'heavy-pistol', quantity: 4 },
    { id: 'heavy-pistol', quality: 5 },
    { id: 'frag-grenade', quantity: 2, to: TO_EACH },
    { id: 'frag-grenade', to: 'review-c' },
  ];
  const counts = column(divide(plan({ items }), party), 'items').map((own) => own.map(({ quantity }) => quantity));
  expect(counts).toEqual([
    [2, 2],
    [1, 1, 2],
    [1, 3],
  ]);
});

test('no credit or item is made or lost by a split', () => {
  fc.assert(
    fc.property(
      fc.nat(1e9),
      fc.array(fc.integer({ min: 1, max: 40 })),
      fc.integer({ min: 1, max: 9 }),
      (credits, counts, size) => {
        const members = Array.from({ length: size }, (_, index) => member(`m${index}`));
        const items = counts.map((quantity) => ({ id: 'frag-grenade', quantity }));
        const division = divide(plan({ credits: sum(credits), items }), members);
        const total = (list) => list.reduce((all, one) => all + one, 0);
        const held = column(division, 'items').map(([stack]) => stack?.quantity ?? 0);
        expect(total(column(division, 'credits')) + division.left.credits).toBe(credits);
        expect(total(held)).toBe(total(counts));
        expect(Math.max(...held) - Math.min(...held)).toBeLessThanOrEqual(1);
      },
    ),
  );
});

test.each([
  [{}, party, 'Enter some'],
  [{ credits: sum(5) }, [], 'Choose who'],
  [{ credits: sum(5), date: '' }, party, 'Enter a date'],
  [{ credits: sum(100, 'split', { 'review-a': 130 }) }, party, '30 CR more than there is'],
  [{ items: [{ id: 'gone.thing' }] }, party, 'not an item'],
  [{ items: [{ id: 'heavy-pistol', quality: 7 }] }, party, 'does not come in quality +7'],
  [{ items: [{ id: 'heavy-pistol', to: 'review-z' }] }, party, 'someone who is left out'],
])('%j is refused', (more, members, why) => {
  expect(planFault(rules, plan(more), members)).toContain(why);
});

test('players get their shares and the homebrew in them, and nothing else of the GM’s', () => {
  const thing = (id) => ({ kind: 'equipment', id: `vega.${id}`, name: id, summary: 'Made up.', price: 5 });
  const pack = { format: 'beyond-science-pack', version: 1, id: 'vega', revision: 1, name: 'Vega' };
  const secrets = { about: 'SECRET', creatures: [{ name: 'SECRET' }], entries: [thing('rope'), thing('secret')] };
  const given = plan({ credits: sum(2), items: [{ id: 'vega.rope', to: 'review-b' }] });
  const record = recordOf(rulesUnder(book, undefined, [{ ...pack, ...secrets }]), given, party, {
    id: 'one',
    desk: 'secret-desk',
    at: 1,
    from: 'secret-fight',
  });
  expect(readAwardRecord(record)).toEqual({ data: record });
  expect(record).toMatchObject({ purse: 2, to: { 1: { review: 'review-b' } } });
  expect(record.award.shares).toEqual([{ key: '1', name: 'B', ids: ['b'], items: [{ id: 'vega.rope', quantity: 1 }] }]);
  expect(record.award.homebrew).toEqual([{ ...pack, entries: [thing('rope')] }]);
  expect(JSON.stringify(record.award)).not.toMatch(/secret|review/i);
});
