import { expect, test } from 'vitest';
import { derive } from '#core/engine/derive.ts';
import { errorsOf, example } from '#testing/examples.ts';
import { book } from '#testing/rules.ts';
import { EMPTY_SHELF, rulesFor, withOwnRules } from './own-rules.ts';

const entry = (kind, id, more) => ({ kind, id: `vega.${id}`, name: id, summary: 'Made up.', ...more });
const packWith = (bonus, revision = 1) => ({
  format: 'beyond-science-pack',
  version: 1,
  id: 'vega',
  name: 'Vega',
  revision,
  entries: [
    entry('race', 'vegan', { effects: [{ grant: 'vega.quick' }] }),
    entry('trait', 'quick', { effects: [{ add: bonus, to: 'defence' }] }),
    entry('equipment', 'rope', { price: 5 }),
  ],
});
const campaignWith = (packs, rules = {}) => ({
  format: 'beyond-science-campaign',
  version: 1,
  id: 'rim',
  name: 'The Rim',
  revision: 1,
  rules,
  packs,
});
const vegan = example({ race: { id: 'vega.vegan' } });
const sheetOn = (shelf, character) => derive(rulesFor(book, character, { ...EMPTY_SHELF, ...shelf }), character);
const savedOn = (shelf, character) => withOwnRules(rulesFor(book, character, { ...EMPTY_SHELF, ...shelf }), character);
const idsIn = ({ homebrew }) => homebrew?.flatMap(({ entries }) => entries.map(({ id }) => id));

test('a character carries what it uses, and what that needs, and opens whole without the pack', () => {
  const saved = savedOn({ packs: [packWith(10)] }, vegan);
  expect(idsIn(saved)).toEqual(['vega.vegan', 'vega.quick']);
  expect(sheetOn({}, saved).values.defence.total).toBe(10);
  expect(savedOn({ packs: [packWith(10)] }, saved)).toBe(saved);
  expect(savedOn({}, saved)).toBe(saved);
});

test('what it stops using is dropped only if the shelf still has it', () => {
  const human = { ...savedOn({ packs: [packWith(10)] }, vegan), race: { id: 'human' } };
  expect(idsIn(savedOn({ packs: [packWith(10)] }, human))).toBeUndefined();
  expect(idsIn(savedOn({}, human))).toEqual(['vega.vegan', 'vega.quick']);
});

test('the viewer’s campaign wins over an installed pack, and that over the copy in the file', () => {
  const saved = { ...savedOn({ packs: [packWith(10)] }, vegan), campaign: campaignWith([], { creationPoints: 9 }) };
  expect(sheetOn({}, saved).budgets['creation-points'].total).toBe(9);
  expect(sheetOn({ packs: [packWith(20)] }, saved).values.defence.total).toBe(20);
  const sheet = sheetOn({ packs: [packWith(20)], campaigns: [campaignWith([packWith(30)])] }, saved);
  expect([sheet.values.defence.total, sheet.budgets['creation-points'].total]).toEqual([30, 3]);
});

test('an older pack on the shelf does not overwrite a newer copy', () => {
  const saved = savedOn({ packs: [packWith(10, 5)] }, vegan);
  expect(savedOn({ packs: [packWith(20, 4)] }, saved)).toBe(saved);
  expect(sheetOn({}, savedOn({ packs: [packWith(20, 6)] }, saved)).values.defence.total).toBe(20);
});

test('homebrew cannot replace the book’s entries, and a faulty entry is kept but not obeyed', () => {
  const pack = packWith(10);
  pack.entries[1].effects = [{ add: 5, to: 'no-such-value' }];
  pack.entries.push({ ...entry('race', 'x', { effects: [{ add: 99, to: 'defence' }] }), id: 'human' });
  expect(sheetOn({}, example({ homebrew: [pack] })).values.defence.total).toBe(0);
  const broken = { ...vegan, homebrew: [pack] };
  expect(errorsOf(sheetOn({}, broken))).toEqual(['unknown-id vega.vegan']);
  expect(idsIn(savedOn({}, broken))).toEqual(expect.arrayContaining(['vega.vegan', 'vega.quick']));
});

test('the real GM’s update takes the place of a player’s own edits, though those have the higher revision', () => {
  const edited = { ...campaignWith([packWith(90, 7)], { creationPoints: 9 }), revision: 9 };
  const saved = savedOn({ campaigns: [edited] }, { ...vegan, campaign: edited });
  const updated = savedOn({ campaigns: [campaignWith([packWith(20, 2)], { creationPoints: 4 })] }, saved);
  const { values, budgets } = sheetOn({}, updated);
  expect([values.defence.total, budgets['creation-points'].total]).toEqual([20, 4]);
});
