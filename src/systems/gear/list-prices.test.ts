import { expect, test } from 'vitest';
import { EMPTY_SHELF, rulesFor, withOwnRules } from '#core/character/own-rules.ts';
import { example } from '#testing/examples.ts';
import { book, rules } from '#testing/rules.ts';
import { derive } from '#core/engine/derive.ts';
import { withPricesKept } from './list-prices.ts';
import { gearOffers } from './offers.ts';

const { page: _page, ...rifle } = rules.entries.get('assault-rifle');
const packAt = (price, id = 'vega') => ({
  format: 'beyond-science-pack',
  version: 1,
  id,
  name: 'Vega',
  revision: price,
  entries: [
    { kind: 'equipment', id: `${id}.rope`, name: 'Rope', summary: 'Made up.', price },
    { ...rifle, id: `${id}.rifle`, price },
    {
      kind: 'technology',
      id: `${id}.lamp`,
      name: 'Lamp',
      summary: 'Made up.',
      slot: 'personal',
      max: 'any',
      cost: price / 50,
    },
  ],
});
const rulesAt = (price, character) => rulesFor(book, character, { ...EMPTY_SHELF, packs: [packAt(price)] });
const saved = (price, character) => withPricesKept(character, withOwnRules(rulesAt(price, character), character));
const spent = (price, character) => derive(rulesAt(price, character), character).budgets.credits.spent;
const owner = saved(500, example({ gear: [{ id: 'vega.rope', quantity: 2 }] }));

test('a raised price is not charged again, before the next save or after it', () => {
  expect([owner, saved(900, owner), saved(950, saved(900, owner))].map((one) => spent(950, one))).toEqual([
    1000, 1000, 1000,
  ]);
  expect(derive(rulesAt(900, owner), owner).trusted.map(({ text }) => text)).toContain(
    'Rope: bought when it was listed at 500 CR, not 900 CR',
  );
  expect(saved(500, owner)).toBe(owner);
});

test('one more is bought at the new price', () => {
  const dearer = rulesAt(900, owner);
  const { cost, gear, path } = gearOffers(dearer, owner).buy(dearer.entries.get('vega.rope'));
  const bought = saved(900, { ...owner, gear: [...owner.gear, gear] });
  expect([cost, path, spent(900, bought)]).toEqual([900, ['gear', 1], 1900]);
  expect(bought.gear.map(({ listPrice }) => listPrice)).toEqual([500, undefined]);
});

test.each([
  ['ship', { ships: [{ frame: 'yacht', modules: [{ id: 'ship-weapon-system', weapon: { id: 'vega.rifle' } }] }] }],
  ['robot', { robots: [{ gear: [{ id: 'vega.rifle' }] }] }],
])('nor is it on a %s', (_what, choices) => {
  const character = saved(500, example(choices));
  expect([spent(900, character), spent(900, saved(900, character))]).toEqual(Array(2).fill(spent(500, character)));
  expect(spent(900, saved(900, example(choices)))).toBeGreaterThan(spent(500, character));
});

test('a file cannot name its own list price for the book’s items', () => {
  const line = (more) => derive(rules, example({ gear: [{ id: 'assault-rifle', ...more }] })).gear[0].price.total;
  expect(line({ listPrice: 1 })).toBe(line({}));
});

const lamp = { id: 'vega.lamp' };

test.each([
  ['person', { technology: [lamp] }],
  ['ship', { ships: [{ frame: 'yacht', modules: [{ id: 'ship-tech-array', technology: [lamp] }] }] }],
  ['robot', { robots: [{ technology: [lamp] }] }],
])('technology that takes more tech points now costs a %s no more credits', (_what, choices) => {
  const character = saved(500, example(choices));
  const later = [character, saved(900, character), saved(900, saved(700, character))];
  expect(later.map((one) => spent(900, one))).toEqual(Array(3).fill(spent(500, character)));
  expect(spent(900, saved(900, example(choices)))).toBe(spent(500, character) + 3240 - 1000);
  expect(saved(500, character)).toBe(character);
});

test('technology runs on its new tech points, says so to the GM, and another costs the new price', () => {
  const character = saved(500, example({ technology: [lamp] }));
  const dearer = rulesAt(900, character);
  const { budgets, trusted } = derive(dearer, character);
  expect(budgets['tech-points'].spent).toBe(18);
  expect(trusted.map(({ text }) => text)).toContain('Lamp: bought when it took 10 TP, not 18 TP');
  const { cost, pick } = gearOffers(dearer, character).fit(dearer.entries.get(lamp.id), ['technology', 1]);
  expect([cost, spent(900, saved(900, { ...character, technology: [lamp, pick] }))]).toEqual([3240, 4240]);
});
