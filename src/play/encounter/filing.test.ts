import { expect, test } from 'vitest';
import { encountersOn } from './filing.ts';

const campaigns = [{ id: 'rim' }, { id: 'core' }];
const stored = (id, campaign, updatedAt = 0) => ({
  id,
  updatedAt,
  data: { version: 2, campaign, round: 1, fighters: [] },
});
const idsOn = (desk, all) => encountersOn(desk, all, campaigns).map(({ id }) => id);

test('each campaign and the book alone begin an encounter of their own', () => {
  const fresh = ['rim', 'core', undefined].flatMap((desk) => encountersOn(desk, [], campaigns));
  expect(fresh.map(({ id, data }) => [id, data.campaign])).toEqual([
    ['campaign-rim', 'rim'],
    ['campaign-core', 'core'],
    ['book', undefined],
  ]);
});

test('every stored encounter is on one desk, the last played first', () => {
  const all = [stored('current', 'rim', 1), stored('k3x9', 'rim', 2), stored('lost', 'deleted')];
  expect(['rim', 'core', undefined].map((desk) => idsOn(desk, all))).toEqual([
    ['k3x9', 'current'],
    ['campaign-core'],
    ['lost', 'book'],
  ]);
});

test('a fresh one never takes the id of another, readable or not', () => {
  expect(idsOn(undefined, [{ id: 'book', unreadable: 'Damaged.' }, stored('book-2', 'rim')])).toEqual(['book-3']);
});
