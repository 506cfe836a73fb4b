import { expect, test } from 'vitest';
import { play } from '#play/fighter-commands.ts';
import { lifeLeft } from '#play/standing.ts';
import { fight } from '#testing/encounters.ts';
import { flown, freighter, shipRecruit, starfighter } from '#testing/ship-fights.ts';
import { onMachine } from './hosting.ts';

test('a ship has the sheet that play reads', () => {
  const { sheet } = flown().ship();
  const totals = (...ids) => ids.map((id) => sheet.values[id].total);
  // Mass 14 is 185 life, times 15 for a Heavy ship, and has a modifier of 25.
  expect(totals('life-points', 'physical-resistance', 'mental-resistance')).toEqual([2775, 50, 0]);
  expect(totals('defence', 'initiative', 'piloting')).toEqual([95, 50, 120]);
  expect(new Set(sheet.armour.map(({ protection }) => protection.total))).toEqual(new Set([8]));
  expect(sheet.weapons.map(({ key, attack }) => [key, attack.total])).toEqual([
    ['hull', 120],
    ['hmg', 110],
    ['mg', 80],
  ]);
  expect(sheet.shield).toBe(sheet.ship.shield);
});

test('any fighter’s command runs on a machine in its owner’s record, with one log and one Undo', () => {
  const table = flown();
  table.send(play.loseLife(100), 'Holed');
  expect([lifeLeft(table.ship()), table.log()]).toEqual([2675, ['Honest Margin · Holed']]);
  table.undo();
  expect(lifeLeft(table.ship())).toBe(2775);
});

test('ships join an encounter', () => {
  const desk = fight(shipRecruit(freighter, 'party'), shipRecruit(starfighter));
  desk.start();
  desk.one('Gadfly').send(play.loseLife(50));
  expect(desk.all().map(lifeLeft)).toEqual([2775, 1700]);
});

test('the owner’s rounds and rests pass for their machines', () => {
  const conditions = [
    { uid: 'hit', name: 'Critical', cause: 'critical', amount: -30, fades: 5, fadesTo: -15, heals: true },
  ];
  const table = flown(freighter, { lifeLost: 90, shieldLost: 250, shieldLostBefore: 250, defences: 2, conditions });
  table.act(play.nextRound());
  expect(table.log()).toEqual(['End of round 1: Honest Margin · Critical +5, Honest Margin · Shield +100']);
  expect(table.ship().vitals.defences).toBeUndefined();
  table.act(play.passTime({ count: 9, period: 'day' }));
  expect(table.ship().vitals).toMatchObject({ lifeLost: 90, shieldLost: 0, conditions: [{ amount: -15 }] });
});

test('a command for a machine that is gone does nothing', () => {
  const table = flown();
  const before = table.now;
  table.act(onMachine('sold', play.loseLife(5)), 'Holed');
  expect(table.now).toEqual(before);
});
