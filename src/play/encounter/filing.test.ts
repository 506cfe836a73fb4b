import { expect, test } from 'vitest';
import { encountersOn } from './filing.ts';

const campaigns = [{ id: 'rim' }, { id: 'core' }];
const stored = (id, campaign, updatedAt = 0, about = {}) => ({
  id,
  updatedAt,
  data: { version: 4, campaign, stage: 'running', round: 1, fighters: [], ...about },
});
const idsOn = (desk, all) => encountersOn(desk, all, campaigns).map(({ id }) => id);

test('every stored encounter is on one desk, the last played first', () => {
  const all = [stored('current', 'rim', 1), stored('k3x9', 'rim', 2), stored('lost', 'deleted')];
  expect(['rim', 'core', undefined].map((desk) => idsOn(desk, all))).toEqual([['k3x9', 'current'], [], ['lost']]);
});

test('the running come first, then the prepared by name, then the ended by when they ended', () => {
  const all = [
    stored('old', 'rim', 9, { stage: 'ended', endedAt: 1 }),
    stored('new', 'rim', 3, { stage: 'ended', endedAt: 2 }),
    stored('tenth', 'rim', 8, { stage: 'prepared', name: 'Room 10' }),
    stored('second', 'rim', 1, { stage: 'prepared', name: 'Room 2' }),
    stored('now', 'rim'),
    { id: 'damaged', unreadable: 'Damaged.' },
  ];
  expect(idsOn('rim', all)).toEqual(['now', 'second', 'tenth', 'new', 'old']);
});
