import { expect, test } from 'vitest';
import { pick, sheetWith } from '#testing/examples.ts';
import { rules } from '#testing/rules.ts';
import { describeEntry, describeOffer } from './effects.ts';

const android = { class: { id: 'android' }, scores: { intelligence: 10 } };

test('an offer quotes the character’s own modifier, and the compendium the formula', () => {
  const assassin = rules.entries.get('assassin-package');
  expect(describeOffer(rules, sheetWith(android), assassin)).toContain('+15 to Attack');
  expect(describeEntry(rules, assassin)).toContain('+ INT modifier to Attack');
});

test.each(['protocol-package', 'sensor-package', 'firewall-package'])('%s reads the same once taken', (id) => {
  const { traits } = sheetWith({ ...android, levels: [{ training: [pick(id)] }] });
  const offered = describeOffer(rules, sheetWith(android), rules.entries.get(id));
  expect(offered).toEqual(traits.find((trait) => trait.id === id).effects);
});
