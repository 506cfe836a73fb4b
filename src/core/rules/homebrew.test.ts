import { expect, test } from 'vitest';
import { book, rules } from '#testing/rules.ts';
import { withHomebrew, withPrefix } from './homebrew.ts';

const packOf = (...entries) => ({
  id: 'p',
  entries: entries.map(([kind, id, more]) => ({ kind, id: `p.${id}`, name: id, summary: id, ...more })),
});
const added = (pack) => [...withHomebrew(book, [pack]).entries.values()].slice(rules.entries.size);

test('entries that give each other stay out, and spoil no other', () => {
  const gives = (id) => ({ effects: [{ grant: `p.${id}` }] });
  const pack = packOf(
    ['trait', 'a', gives('b')],
    ['trait', 'b', gives('a')],
    ['race', 'c', gives('a')],
    ['trait', 'd'],
  );
  expect(added(pack).map(({ id }) => id)).toEqual(['p.d']);
});

test('homebrew cites no page, and has only emblems that can be drawn', () => {
  const [odd, known] = added(packOf(['race', 'a', { page: 7, icon: 'no-such' }], ['race', 'b', { icon: 'prayer' }]));
  expect([odd.page, odd.icon, known.icon]).toEqual([undefined, 'ringed-planet', 'prayer']);
});

test('a pack stays whole under another id', () => {
  const pack = packOf(['trait', 'a'], ['race', 'b', { effects: [{ grant: 'p.a' }] }]);
  expect(added({ ...withPrefix(pack, 'p', 'q'), id: 'q' }).map(({ id }) => id)).toEqual(['q.a', 'q.b']);
});
