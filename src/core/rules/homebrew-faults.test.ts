import { expect, test } from 'vitest';
import { derive } from '#core/engine/derive.ts';
import { book } from '#testing/rules.ts';
import { withHomebrew } from './homebrew.ts';

const gun = { kind: 'weapon', id: 'own.gun', name: 'Gun', summary: 'A gun.', category: 'firearm', speed: 0, price: 1 };

test.each([
  [{ damage: 20_000 }, 'Damage should be from 0 to 10,000.'],
  [{ name: 'x'.repeat(81) }, 'Name should be at most 80 letters long.'],
  [{ price: 1e20 }, 'Price should be from 0 to 1,000,000,000.'],
  [{ tags: ['Big Gun'] }, 'should be lower-case words joined by hyphens'],
  [{ specials: [{ id: 'sparkle' }] }, 'It needs “Sparkle”, which is not there.'],
])('the owner of an entry with %j is told why it does nothing', (change, why) => {
  const rules = withHomebrew(book, [{ id: 'own', name: 'Own', entries: [{ ...gun, ...change }] }]);
  const { problems } = derive(rules, { gear: [{ id: gun.id }] });
  expect(problems.find(({ subject }) => subject === gun.id).message).toContain(why);
});
