import fc from 'fast-check';
import { produce } from 'immer';
import { expect, test, vi } from 'vitest';
import { readAt, writeAt } from '#core/character/edits.ts';
import { gradeCount } from '#core/rules/lookups.ts';
import { entriesOf } from '#core/rules/rules.ts';
import { legalCases } from '#testing/cases.ts';
import { rules } from '#testing/rules.ts';
import { derive } from '#core/engine/derive.ts';
import { isError } from '#core/engine/severity.ts';
import { isForSale } from './items.ts';
import { gearOffers } from './offers.ts';
import { fits } from '#systems/technology/fittings.ts';

// Each run derives whole characters, which takes a while on a busy machine.
vi.setConfig({ testTimeout: 60_000 });

const RUNS = { seed: 40, numRuns: 150 };
const characters = fc.constantFrom(...legalCases.map(({ character }) => character));
const wares = entriesOf(rules, 'weapon', 'armour', 'equipment').filter(isForSale);
const choices = fc.record(
  {
    quality: fc.constantFrom(-5, 0, 5),
    maker: fc.constantFrom(...entriesOf(rules, 'maker').map(({ id }) => id)),
    paid: fc.constant(0),
  },
  { requiredKeys: [] },
);

const written = (character, path, value) => produce(character, (draft) => writeAt(draft, path, value));
const hasError = (sheet) => sheet.problems.some(isError);
const change = (before, after, budget) => after.budgets[budget].spent - before.budgets[budget].spent;
const entry = (id) => rules.entries.get(id);
const owner = (gear) => ({ ...legalCases[0].character, gear, technology: [] });

test('the price shown in the shop is the charge, and a lock means an error', () => {
  const property = fc.property(characters, fc.constantFrom(...wares), choices, (character, ware, chosen) => {
    // Twice, since the second may join the first one's line.
    let current = character;
    for (let bought = 0; bought < 2; bought += 1) {
      const offer = gearOffers(rules, current).buy(ware, chosen);
      const next = written(current, offer.path, offer.gear);
      const [before, after] = [derive(rules, current), derive(rules, next)];
      expect(change(before, after, 'credits')).toBe(offer.line.price.total);
      expect(offer.line.price.lines.reduce((total, line) => total + line.amount, 0)).toBe(offer.cost);
      if (!hasError(before)) expect(hasError(after)).toBe(offer.locks.length > 0);
      expect(after.gear[offer.path[1]].weapon?.attack.total).toBe(offer.line.weapon?.attack.total);
      current = next;
    }
  });
  fc.assert(property, RUNS);
});

test('the cost of changing a line is the charge', () => {
  const equipped = characters.filter(({ gear }) => gear?.length > 0);
  const property = fc.property(
    equipped,
    fc.nat(),
    choices,
    fc.integer({ min: 1, max: 9 }),
    (character, n, chosen, quantity) => {
      const offer = gearOffers(rules, character).change(n % character.gear.length, { ...chosen, quantity });
      const after = derive(rules, written(character, offer.path, offer.gear));
      expect(change(derive(rules, character), after, 'credits')).toBe(offer.cost);
    },
  );
  fc.assert(property, RUNS);
});

test('technology takes the credits, tech points and power shown, added or regraded', () => {
  const sources = fc.constantFrom('new', 'used', 'crafted');
  const property = fc.property(characters, fc.nat(), fc.nat(), fc.nat(), sources, (character, h, t, g, source) => {
    const host = h % ((character.gear?.length ?? 0) + 1);
    const gear = character.gear?.[host];
    const fitting = entriesOf(rules, 'technology').filter((one) => fits(one, gear && entry(gear.id)));
    fc.pre(fitting.length > 0);
    const listPath = gear ? ['gear', host, 'technology'] : ['technology'];
    const picks = readAt(character, listPath) ?? [];
    const index = g % 2 === 0 ? picks.length : t % (picks.length + 1);
    const chosen = picks[index] ? entry(picks[index].id) : fitting[t % fitting.length];
    const pick = { id: chosen.id, ...picks[index], grade: 1 + (g % gradeCount(chosen)), source };
    const offer = gearOffers(rules, character).fit(chosen, [...listPath, index], pick);
    const [before, after] = [derive(rules, character), derive(rules, written(character, offer.line.path, offer.pick))];

    expect(change(before, after, 'credits')).toBe(offer.cost);
    expect(hasError(after)).toBe(offer.locks.length > 0);
    if (picks[index]) return;
    const runs = offer.line.state !== 'dormant';
    expect(change(before, after, 'tech-points')).toBe(runs ? offer.line.techPoints : 0);
    expect(change(before, after, 'power-units')).toBe(runs ? offer.line.power : 0);
  });
  fc.assert(property, RUNS);
});

test('only the first suit is bought worn', () => {
  expect(gearOffers(rules, owner([])).buy(entry('jumpsuit')).gear.worn).toBe(true);
  expect(gearOffers(rules, owner([{ id: 'thinsuit', worn: true }])).buy(entry('jumpsuit')).gear.worn).toBeUndefined();
});

test('one more grenade joins its like, but not a gift or one that is gone', () => {
  const grenade = { id: 'frag-grenade' };
  const offers = gearOffers(rules, owner([{ ...grenade, status: 'gone' }, { ...grenade, paid: 0 }, grenade]));
  expect(offers.buy(entry(grenade.id))).toMatchObject({ path: ['gear', 2], gear: { quantity: 2 }, cost: 400 });
  expect(offers.buy(entry(grenade.id), { paid: 0 })).toMatchObject({ path: ['gear', 1], cost: 0 });
});

test('technology without power can be bought dormant, and says why', () => {
  const offer = gearOffers(rules, owner([])).fit(entry('hud'), ['technology', 0]);
  expect(offer).toMatchObject({ locks: [], pick: { active: false } });
  expect(offer.activeLocks.map(({ message }) => message)).toEqual([
    'It needs 1 power unit to run; you have none free.',
  ]);
});

test('a second kind of ammunition comes as a spare, and names what it would unload', () => {
  const character = owner([{ id: 'holdout', technology: [{ id: 'depleted-rounds' }] }]);
  const offer = gearOffers(rules, character).fit(entry('gel-rounds'), ['gear', 0, 'technology', 1]);
  expect(offer).toMatchObject({ locks: [], pick: { active: false }, unloads: [{ name: 'Depleted Rounds' }] });
});
