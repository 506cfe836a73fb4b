import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { moduleRules } from '#testing/modules.ts';
import { rules } from '#testing/rules.ts';
import { reportOf } from './report.ts';
import { outlineOf } from '#sheet/model/outline.ts';

const sample = (name) =>
  JSON.parse(readFileSync(new URL(`../../documents/samples/v1-${name}.json`, import.meta.url), 'utf8'));

test('a report lists ships and robots', () => {
  expect(reportOf(outlineOf(rules, sample('hangar')))).toMatchObject({
    machines: [
      { kind: 'ship', price: 586_600, values: { life: 2775 }, budgets: { 'ship-slots': { total: 22, spent: 21 } } },
      { kind: 'robot', name: 'Porter', price: 7200, values: { 'life-points': 120 } },
    ],
    modules: [],
  });
});

test('a report lists the cards of the modules that are on', () => {
  const [{ id, cards }] = reportOf(outlineOf(moduleRules, sample('modules'))).modules;
  expect([id, cards[0].section, cards[0].name]).toEqual(['technomancy', 'Techniques', 'Tech Blade']);
  expect(cards[0].figures).toContainEqual({ name: 'Damage', own: '1d8+6', bridged: '60' });
});
