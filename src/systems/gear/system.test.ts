import { expect, test } from 'vitest';
import { derive } from '#core/engine/derive.ts';
import { example } from '#testing/examples.ts';
import { rules } from '#testing/rules.ts';

test('without the systems of gear and technology, the core takes no notice of either', () => {
  const systems = rules.systems.filter(({ id }) => !['gear', 'technology', 'machines'].includes(id));
  const laden = example({ gear: [{ id: 'flak-jacket', worn: true }], technology: [{ id: 'digital-camouflage' }] });
  const sheet = derive({ ...rules, systems }, laden);
  expect(sheet).toEqual(derive({ ...rules, systems }, example()));
  expect(sheet.weapons).toBeUndefined();
  expect(sheet.values['armour-cut'].total).toBe(0);
  expect(derive(rules, laden).values['armour-cut'].total).toBeGreaterThan(0);
});
