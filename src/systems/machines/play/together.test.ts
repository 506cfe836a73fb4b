import { describe, expect, test } from 'vitest';
import { rounds } from '#play/encounter/round.ts';
import { play } from '#play/fighter-commands.ts';
import { readinessOf, statusOf, weaponOf } from '#play/weapons.ts';
import { fight } from '#testing/encounters.ts';
import { flown, freighter, shipRecruit, starfighter } from '#testing/ship-fights.ts';
import { chaseAmong, headlineOf, typedChase } from './chase/chase.ts';
import { chaseCommands, chaseScene } from './chase/commands.ts';
import { whyNoFold } from './chase/folding.ts';
import { damageCommands as damage } from './damage/commands.ts';
import { harmsOf } from './damage/harm.ts';
import { flyingCommands as flying } from './flying/commands.ts';
import { powerCommands as power } from './power/commands.ts';
import { dockWork, hullWork } from './power/repairs.ts';
import { routesOf } from './power/routes.ts';

// Damage, power, flying and the chase, where they meet on one ship.

const ship = { ...freighter, engineer: { name: 'Dov', figures: { repair: 200 } } };
const routed = (from, to) => flown(ship, { ship: { power: { routes: [{ from, to }] } } });
const speeds = (table) => ['sublight', 'fold'].map((id) => table.ship().sheet.ship[id].total);
const refitted = (table, ...gone) =>
  flown({ ...ship, modules: ship.modules.filter(({ uid }) => !gone.includes(uid)) }, table.ship().vitals);
const pilotOf = (table) => table.ship().sheet.ship.stations[0].hand.who;
const conditions = (table) => table.ship().vitals.conditions.map(({ name }) => name);

/** 2,000 of its 2,775 life at a blow, with the check failed by far more than 150. */
const disabling = play.defend({
  typedAttacker: { total: 180, damage: 2000 },
  situation: { noDefence: true, shieldOff: true },
  dice: { checks: { critical: 1, 'critical-resistance': 1, 'critical-area': 1 } },
});

describe('an engine of 0.5 that is hit', () => {
  test('keeps its boost', () => {
    const table = routed('tail', 'engine');
    table.send(damage.mark('engine', 20));
    expect(speeds(table)).toEqual([40, 300]);
  });

  test.each([
    [20, 15],
    [40, 5],
    [90, 5],
  ])('by %i and starved makes %i hundredths, and never less than page 32’s crawl', (failure, speed) => {
    const table = routed('engine', 'tail');
    table.send(damage.mark('engine', failure));
    expect(speeds(table)).toEqual([speed, speed * 7.5]);
  });
});

test('a starved gun under a broadside cannot fire while it is damaged, and is still starved once it is mended', () => {
  const table = routed('dorsal', 'engine');
  const gun = () => weaponOf(table.ship(), 'hmg');
  table.send(flying.trade(2));
  table.send(damage.mark('dorsal', 1));
  expect(readinessOf(table.ship(), gun())).toBeUndefined();
  table.send(power.patch('damaged/dorsal', [50]));
  expect([readinessOf(table.ship(), gun()), gun().attack.total, gun().damage.total]).toEqual(['ready', 130, 47]);
});

test.each([
  ['whose pilot is out of action', () => flown(ship, { ship: { crew: { out: [pilotOf(flown(ship))] } } }), /Ines/],
  ['with no engine', () => refitted(flown(ship), 'engine'), /no working engine/],
])('a ship %s cannot strike with its hull', (_, table, reason) => {
  const fighter = table().ship();
  expect(statusOf(fighter, weaponOf(fighter, 'hull')).locks).toEqual([expect.stringMatching(reason)]);
});

describe('a critical in a chase', () => {
  function fleeing(share) {
    const table = flown(ship);
    table.send(chaseCommands.start({ well: 'planet', share, gap: 50 }, [{ name: '', speed: 60 }]));
    return Object.assign(table, { chase: () => typedChase(table.ship()) });
  }

  test('that wrecks a pursuer stops it, whatever life it has left', () => {
    const desk = fight(shipRecruit(ship, 'party'), shipRecruit(starfighter));
    desk.act(chaseScene.start({ well: 'planet', share: 50, gap: 50 }, desk.id('Honest Margin'), [desk.id('Gadfly')]));
    desk.one('Gadfly').send(damage.mark('bridge', 101));
    desk.act(rounds.end(1));
    expect(chaseAmong(desk.all()).pursuers).toMatchObject([{ at: 150, speed: 0, out: 'wrecked' }]);
  });

  test.each([
    ['wrecks', damage.mark('reactor', 101), 'A wreck cannot fold.'],
    ['disables', disabling, 'It cannot fold: disabled.'],
  ])('that %s the quarry keeps it from folding', (_, critical, reason) => {
    const table = fleeing(100);
    table.send(critical);
    expect(whyNoFold(table.chase())).toBe(reason);
  });

  test('that disables the quarry leaves it adrift until it is repaired', () => {
    const table = fleeing(50);
    table.send(disabling);
    table.act(play.nextRound());
    expect([headlineOf(table.chase()), table.chase().quarry.at]).toEqual(['Adrift in the well', 200]);
    table.send(power.patch('damaged/hull', [50]));
    expect(headlineOf(table.chase())).toBe('4 rounds to the edge of the well');
  });
});

test('a job on the hull ends a critical that struck no module', () => {
  const table = flown(ship);
  table.send(disabling);
  expect(conditions(table)).toContain('Disabled');
  table.send(power.mendHull([80]));
  expect(conditions(table)).toEqual([]);
});

describe('a module that is removed in the Hangar', () => {
  test('takes its power and its damage with it', () => {
    const table = routed('tail', 'engine');
    table.send(damage.mark('tail', 1));
    table.send(damage.breach('tail'));
    const after = refitted(table, 'tail');
    after.act(play.nextRound());
    expect([speeds(after)[0], routesOf(after.ship()), harmsOf(after.ship())]).toEqual([50, [], []]);
  });

  test.each([
    ['a dock', dockWork, power.dock()],
    ['a job on the hull', hullWork, power.mendHull([80])],
  ])('leaves no critical that %s cannot end', (_, work, command) => {
    const table = flown(ship);
    table.send(damage.mark('reactor', 60));
    const after = refitted(table, 'reactor');
    expect(work(after.ship())).toBeDefined();
    after.send(command);
    expect(conditions(after)).toEqual([]);
  });
});
