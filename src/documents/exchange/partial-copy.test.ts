import { expect, test } from 'vitest';
import { keepingOwnParts } from './partial-copy.ts';

test.each([
  ['none', undefined, 'Owes Kel\nHas the key'],
  ['earlier ones', 'Owes Kel', 'Owes Kel\nHas the key'],
  ['later ones', 'First\nOwes Kel\nHas the key', 'First\nOwes Kel\nHas the key'],
  ['others', 'Owes Kel\nFrom the GM', 'Owes Kel\nHas the key\nFrom the GM'],
])('replacing with a copy that has %s loses no notes', (_case, notes, kept) => {
  expect(keepingOwnParts({ notes: 'Owes Kel\nHas the key' }, { name: 'New', notes })).toEqual({
    name: 'New',
    notes: kept,
  });
});

test('private notes stay private, and the portrait stays', () => {
  const local = { notes: 'Secret', notesPrivate: true, portrait: 'data:' };
  expect(keepingOwnParts(local, { notesPrivate: false })).toEqual(local);
});
