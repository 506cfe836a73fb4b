import { expect, test } from 'vitest';
import { appending, writing } from '#core/advice/edit.ts';
import { derive } from '#core/engine/derive.ts';
import { rules } from '#testing/rules.ts';
import { newHangar } from './hangar-file.ts';
import { quoteOf } from './quotes.ts';

const robot = { frame: 'medium-frame', components: { 'robot-weapon-system': 1, 'robot-array': 1 } };
const fighter = { frame: 'snub-fighter', crew: 0, modules: [{ id: 'fusion-reactor', size: 6, quality: 5 }] };

function quote(choices, credits, { recipe }) {
  const file = { ...newHangar('', rules.version), hangar: { credits, techPoints: 100 }, ...choices };
  const sheet = derive(rules, file);
  const found = quoteOf(rules, file, sheet, sheet.machines[0], recipe);
  return { ...found, locks: found.locks.map(({ subject }) => subject) };
}

test('an option has its cost, and is locked if that is more than is left, even when already overspent', () => {
  const mounting = appending('', ['robots', 0, 'gear'], { id: 'hmg' });
  // The robot costs 60 squared.
  expect(quote({ robots: [robot] }, 16_000, mounting)).toMatchObject({ credits: 12_400, locks: [] });
  expect(quote({ robots: [robot] }, 15_999, mounting).locks).toEqual(['credits']);
  expect(quote({ robots: [robot] }, 0, mounting).locks).toEqual(['credits']);
});

test('a missing prerequisite locks it, and want of power only warns', () => {
  const fitting = (id) => quote({ robots: [robot] }, 1e6, appending('', ['robots', 0, 'technology'], { id }));
  expect(fitting('shield-capacitor').locks).toEqual(['shield-capacitor']);
  expect(fitting('personal-shield')).toMatchObject({
    techPoints: 40,
    locks: [],
    warnings: [{ subject: 'robot-power' }],
  });
});

test('a refund is never too dear, and says what it would overfill', () => {
  const plain = quote({ ships: [fighter] }, 0, writing('', ['ships', 0, 'modules', 0, 'quality'], undefined));
  expect(plain).toMatchObject({ locks: [], warnings: [{ subject: 'ship-slots' }] });
  expect(plain.changes).toEqual(['Slots left −1']);
  expect(plain.credits).toBeLessThan(0);
});

test('it names the figures that change', () => {
  const finer = quote({ ships: [fighter, fighter] }, 1e8, writing('', ['ships', 0, 'quality'], 5));
  expect(finer.changes).toContain('Manoeuvre +1');
});
