import { expect, test } from 'vitest';
import { history, nextGame } from './games.ts';

const at = (time) => new Date(`2026-03-${time}`).getTime();
const game = (id, day, added, number = 1) => ({ id, data: { number, date: `2026-03-${day}`, addedAt: at(added) } });

function filed(played, times) {
  const { games, before } = history(
    played,
    times.map((time) => ({ time, at: at(time) })),
  );
  return [...games, { id: 'none', events: before }].map(({ id, events }) => [id, ...events.map(({ time }) => time)]);
}

test('a game holds what happened from its day until the next, whenever it was added', () => {
  const played = [game('first', '02', '20T12:00'), game('second', '09', '09T23:00')];
  expect(filed(played, ['10T00:30', '01T23:59', '02T00:00', '03T09:00', '09T19:00'])).toEqual([
    ['second', '09T19:00', '10T00:30'],
    ['first', '02T00:00', '03T09:00'],
    ['none', '01T23:59'],
  ]);
});

test('of two games on one day, the second takes over when it is added', () => {
  const played = [game('noon', '02', '02T13:00'), game('night', '02', '02T19:00')];
  expect(filed(played, ['02T12:00', '02T18:59', '02T20:00'])).toEqual([
    ['night', '02T20:00'],
    ['noon', '02T12:00', '02T18:59'],
    ['none'],
  ]);
});

test('a new game is today’s, and follows the highest number', () => {
  expect(nextGame('rim', [], at('02T23:30'))).toMatchObject({ number: 1, date: '2026-03-02' });
  expect(nextGame('rim', [game('a', '01', '01T12:00', 14)], 0).number).toBe(15);
  expect(nextGame('rim', [game('a', '01', '01T12:00', 9999)], 0).number).toBe(9999);
});
