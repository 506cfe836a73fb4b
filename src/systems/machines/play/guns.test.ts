import { expect, test } from 'vitest';
import { attacksLeft } from '#play/encounter/orders.ts';
import { rounds } from '#play/encounter/round.ts';
import { rowsOf } from '#play/encounter/rows.ts';
import { turns } from '#play/encounter/turn.ts';
import { fight } from '#testing/encounters.ts';
import { freighter, shipRecruit, starfighter } from '#testing/ship-fights.ts';

function dogfight(ship = freighter, vitals = {}) {
  const desk = fight({ ...shipRecruit(ship, 'party'), vitals }, { ...shipRecruit(starfighter), count: 2 });
  desk.start();
  const [own, foes] = rowsOf(desk.all());
  const orders = { targets: foes.members.map(({ entry }) => entry.id) };
  return Object.assign(desk, {
    left: () => attacksLeft(rowsOf(desk.all())[0], orders),
    /** The lines that the turn adds. */
    take(more) {
      const before = desk.log().length;
      desk.act(turns.take({ row: own.id, round: desk.now.round, orders, seed: 5, ...more }));
      return desk
        .log()
        .slice(0, -before)
        .toReversed()
        .map((line) => line.split(',')[0]);
    },
  });
}

test('a ship’s turn fires each gun once, at a target of its own, and is one Undo', () => {
  const desk = dogfight();
  expect(desk.take()).toEqual([
    'Honest Margin (Medium HMG) attacks Gadfly 1',
    'Honest Margin (Medium MG) attacks Gadfly 2',
  ]);
  expect([desk.left(), desk.take()]).toEqual([0, []]);
  desk.undo();
  expect(desk.left()).toBe(2);
});

test('a gun that has fired from its station is left out, until the next round', () => {
  const desk = dogfight();
  desk.take({ weapon: 'hmg' });
  expect(desk.take()).toEqual(['Honest Margin (Medium MG) attacks Gadfly 1']);
  desk.act(rounds.next(1));
  expect(desk.left()).toBe(2);
});

test('a reload takes only that gun’s round', () => {
  const desk = dogfight(freighter, { fired: { hmg: 1000 } });
  expect(desk.take()).toEqual(['Honest Margin · Medium HMG: reloaded', 'Honest Margin (Medium MG) attacks Gadfly 2']);
  expect(desk.left()).toBe(0);
});

test('a ship with no gun says so', () => {
  const desk = dogfight({ ...freighter, modules: [] });
  expect([desk.take(), desk.left()]).toEqual([['Honest Margin · Cannot attack. It has no gun that can fire'], 0]);
});
