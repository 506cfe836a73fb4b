import { freeze } from 'immer';
import { expect, test } from 'vitest';
import { changesBetween, POINTS_LEFT } from '#core/advice/changes.ts';
import { compareVersions } from '#core/advice/compare.ts';
import { edited } from '#core/advice/edit.ts';
import { derive } from '#core/engine/derive.ts';
import { checkCharacter } from '#documents/exchange/check-character.ts';
import twins from '#documents/samples/v1-twins.json' with { type: 'json' };
import { SYSTEMS } from '#systems/registry.ts';
import { example } from '#testing/examples.ts';
import { rules } from '#testing/rules.ts';
import { isSame } from './same.ts';
import { pathOf, withNewUids, withUids } from './uids.ts';

freeze(twins, true);
const uidsIn = (character) => [...JSON.stringify(character).matchAll(/"uid":"(.*?)"/g)].map(([, uid]) => uid);

test('an old file always gets the same uids, all different, and is otherwise as it was', () => {
  const uids = uidsIn(withUids(SYSTEMS, twins));
  expect(new Set(uids).size).toBe(27);
  expect(uidsIn(withUids(SYSTEMS, structuredClone(twins)))).toEqual(uids);
  expect(withUids(SYSTEMS, twins)).toMatchObject(twins);
  expect(checkCharacter(withUids(SYSTEMS, twins)).character).toBe(withUids(SYSTEMS, twins));
});

test('uids are no change, to an import or to the GM', () => {
  expect(isSame(twins, withNewUids(SYSTEMS, twins))).toBe(true);
  expect(compareVersions(rules, twins, withUids(SYSTEMS, twins), 1)).toEqual({ rewrites: [], others: [] });
  const bought = withNewUids(
    SYSTEMS,
    edited(withUids(SYSTEMS, twins), (draft) => draft.gear.push({ id: 'smg' })),
  );
  expect(compareVersions(rules, twins, bought, 1)).toMatchObject({ rewrites: [], others: [{ after: 'SMG' }] });
});

test('a duplicate has uids of its own throughout, and the original keeps its', () => {
  const before = withUids(SYSTEMS, twins);
  const after = withNewUids(
    SYSTEMS,
    edited(before, (draft) => draft.ships.push(before.ships[0])),
  );
  expect(after.ships[0]).toBe(before.ships[0]);
  expect(new Set(uidsIn(after)).size).toBe(27 + 6);
});

test('a typed file with repeated, blank and half-given uids is put right', () => {
  const gear = [{ id: 'smg' }, { id: 'smg', uid: 'smg/0' }, { id: 'smg', uid: 'smg/0' }, { id: 'smg', uid: '' }];
  expect(uidsIn(withUids(SYSTEMS, example({ gear })))).toEqual(['smg/1', 'smg/0', 'smg/2', 'smg/3']);
});

test('the longest id, and lists of a later release, still leave a file that can be saved', () => {
  const gear = [{ id: 'x'.repeat(200), technology: [{ id: 'y'.repeat(200) }], modules: [1, null, 'a', ['b']] }];
  const character = withUids(SYSTEMS, example({ gear }));
  expect(checkCharacter(character)).toHaveProperty('character');
  expect(JSON.stringify(character.gear[0].modules)).toBe('[1,null,"a",["b"]]');
});

test('a thing is found wherever it has moved to, and nowhere once it is gone', () => {
  const before = withUids(SYSTEMS, twins);
  const [first, second] = before.levels[0].adjustments;
  const after = edited(before, (draft) => draft.levels[0].adjustments.shift());
  expect(pathOf(SYSTEMS, after, second.uid)).toEqual(['levels', 0, 'adjustments', 0]);
  expect(pathOf(SYSTEMS, after, first.uid)).toBeUndefined();
});

test('a preview of removing one of two alike shows only its own figures going', () => {
  const before = withUids(SYSTEMS, example({ gear: [{ id: 'smg' }, { id: 'smg', quality: 5 }], ships: twins.ships }));
  const after = edited(before, ({ gear, ships }) => [gear.shift(), ships.shift()]);
  const changes = changesBetween(rules, derive(rules, before), derive(rules, after));
  const shown = changes.filter(({ group }) => group !== POINTS_LEFT);
  expect(shown.map(({ name }) => name)).toEqual(expect.arrayContaining(['SMG damage']));
  expect(shown.filter((change) => change.after !== undefined)).toEqual([]);
});
