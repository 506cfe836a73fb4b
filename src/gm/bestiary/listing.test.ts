import { expect, test } from 'vitest';
import { readBestiary, readFleet } from '#systems/read-packs.ts';
import { thug } from '#testing/creatures.ts';
import { rules } from '#testing/rules.ts';
import { filtered, inOrder, keyInPack, NO_FILTER, YOURS } from './listing.ts';

const all = inOrder([
  ...readBestiary().map((creature) => ({ key: creature.id, creature })),
  ...readFleet().map((stock) => ({ key: stock.id, stock })),
  { key: 'mine/thug', creature: { ...thug, level: 9 }, source: 'Dockside' },
]);
const found = (filter) => filtered(rules, all, { ...NO_FILTER, ...filter }).map(({ key }) => key);

test('the GM’s own come first, and then the weakest', () => {
  expect(found({}).slice(0, 2)).toEqual(['mine/thug', 'dock-brawler']);
  expect(found({ kind: YOURS })).toEqual(['mine/thug']);
});

test('a search takes plurals, weapons and packs, ignores apostrophes, and puts names first', () => {
  expect(found({ text: 'Thugs' }).slice(0, 3)).toEqual(['mine/thug', 'street-thug', 'dock-brawler']);
  expect(found({ text: 'yedig boss' })).toEqual(['yedig-crime-lord']);
  expect(found({ text: 'sniper' })).toEqual(['caius-stalker', 'caius-huntmaster']);
  expect(found({ text: 'docks' })).toContain('mine/thug');
  expect(found({ text: 'unicorn' })).toEqual([]);
});

test('filters narrow one another, and level 0 is a level', () => {
  expect(found({ grade: 'mook', level: '0', kind: 'Beast' })).toEqual(['hull-rat']);
});

test('ships and robots are kinds, and are found by their frames and guns', () => {
  expect(found({ kind: 'Ship', grade: 'boss' })).toEqual(['assault-frigate', 'capital-ship']);
  expect(found({ kind: 'Robot', text: 'mech' })).toEqual(['piloted-mech', 'siege-mech']);
  expect(found({ text: 'yacht police' })).toEqual(['police-cutter']);
  expect(found({ text: 'ships fusion bomb' })).toEqual(['bomber']);
});

test('any id makes an address', () => {
  expect(keyInPack({ id: 'vega' }, { id: 'a/b%?\uD800' })).toBe('vega/a~47~b~37~~63~~55296~');
});
