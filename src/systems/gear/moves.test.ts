import fc from 'fast-check';
import { produce } from 'immer';
import { expect, test } from 'vitest';
import { anyGear, check } from '#testing/arbitraries.ts';
import { example, picks } from '#testing/examples.ts';
import { rules } from '#testing/rules.ts';
import { derive } from '#core/engine/derive.ts';
import { moveGear, sellGear } from './moves.ts';
import { gearOffers } from './offers.ts';

const moved = (character, ...move) => produce(character, (draft) => moveGear(rules, draft, ...move));
const creditsOf = (character) => derive(rules, character).budgets.credits;
const countOf = ({ gear }) => gear.reduce((total, { quantity = 1 }) => total + quantity, 0);

test('what is used up one at a time gathers in one line', () => {
  const character = example({ gear: [{ id: 'frag-grenade', quantity: 2 }] });
  const once = moved(character, 0, 1, 'gone');
  expect(once.gear).toEqual([{ id: 'frag-grenade' }, { id: 'frag-grenade', status: 'gone' }]);
  expect(moved(once, 0, 1, 'gone').gear).toEqual([{ id: 'frag-grenade', quantity: 2, status: 'gone' }]);
});

test('storing part of a stack and fetching it gives the same file, and technology stays behind', () => {
  const character = example({
    gear: [{ id: 'power-fist', quantity: 3, paid: 1000, technology: picks('electric-generator') }],
  });
  const stored = moved(character, 0, 1, 'stored');
  expect(stored.gear[1]).toEqual({ id: 'power-fist', paid: 333, status: 'stored' });
  expect(moved(stored, 1, 1, 'carried')).toEqual(character);
});

test('no run of moves changes the credits spent or the number of items', () => {
  const line = fc.tuple(anyGear, fc.integer({ min: 1, max: 7 })).map(([gear, quantity]) => ({ ...gear, quantity }));
  const move = fc.tuple(fc.nat(), fc.nat(), fc.constantFrom('carried', 'stored', 'gone'));
  check(
    fc.property(fc.array(line, { minLength: 1, maxLength: 2 }), fc.array(move), (gear, moves) => {
      const before = example({ gear });
      const after = moves.reduce((character, [which, many, status]) => {
        const index = which % character.gear.length;
        return moved(character, index, 1 + (many % (character.gear[index].quantity ?? 1)), status);
      }, before);
      expect(creditsOf(after).spent).toBe(creditsOf(before).spent);
      expect(countOf(after)).toBe(countOf(before));
    }),
    300,
  );
});

test('a sale adds its price and nothing else', () => {
  const character = example({ gear: [{ id: 'frag-grenade', quantity: 3 }] });
  const sold = produce(character, (draft) => sellGear(rules, draft, derive(rules, character).gear[0], 2, 350));
  expect(creditsOf(sold).left).toBe(creditsOf(character).left + 350);
  expect(sold.ledger).toEqual([{ kind: 'sale', note: 'Sold 2 × Frag Grenade', credits: 350 }]);
});

test('a gun that is fetched or bought joins no line of its like, whose clip and faults it would share', () => {
  const character = example({
    gear: [
      { id: 'holdout', quantity: 2 },
      { id: 'holdout', status: 'stored' },
    ],
  });
  expect(moved(character, 1, 1, 'carried').gear).toEqual([{ id: 'holdout', quantity: 2 }, { id: 'holdout' }]);
  expect(gearOffers(rules, character).buy(rules.entries.get('holdout')).path).toEqual(['gear', 2]);
});
