import { describe, expect, test } from 'vitest';
import { attackAbility } from '#play/attack/abilities.ts';
import { choicesFor } from '#play/attack/choices.ts';
import { aimed } from '#play/attack/volley.ts';
import { cast } from '#play/encounter/cast.ts';
import { rounds } from '#play/encounter/round.ts';
import { play } from '#play/fighter-commands.ts';
import { lifeState } from '#play/life.ts';
import { lifeLeft } from '#play/standing.ts';
import { readinessOf, weaponOf } from '#play/weapons.ts';
import { fight, recruit } from '#testing/encounters.ts';
import { example } from '#testing/examples.ts';
import { rules } from '#testing/rules.ts';
import { flown, freighter, shipRecruit, starfighter } from '#testing/ship-fights.ts';
import { airLeft } from './air.ts';
import { damageCommands as damage } from './commands.ts';
import { harmsOf } from './harm.ts';
import { whoIs } from './vacuum.ts';

const LIFE = lifeLeft(flown().ship());
const texts = (ship) => harmsOf(ship).map(({ text }) => text);
const plain = (face) => ({ kind: 'plain', faces: [face], amount: face });

/**
 * Through Defend, on a freighter with no shield and 1,000 life left. A margin of 180 against its AT of 8 is 100% of the
 * damage. The critical's level is that damage and its die, against a resistance of 50 and another.
 */
function struck(shipPart, failure, { lost = 100, area } = {}) {
  const table = flown(freighter, { lifeLost: LIFE - 1000 });
  const situation = { shipPart, noDefence: true, shieldOff: true };
  const gap = failure - (lost - 50);
  const [critical, resisted] = gap >= 0 ? [gap + 1, 1] : [1, 1 - gap];
  const checks = { critical, 'critical-resistance': resisted, 'critical-area': area };
  table.send(play.defend({ typedAttacker: { total: 180, damage: lost }, situation, dice: { checks } }));
  expect(lifeLeft(table.ship())).toBe(1000 - lost);
  return table;
}

describe('page 38’s criticals', () => {
  test('an engine loses 0.1 for each full 10 of failure, and the fold speed follows', () => {
    const figures = (table) => [table.ship().sheet.ship.sublight.total, table.ship().sheet.ship.fold.total];
    expect(figures(struck('engine', 9))).toEqual([50, 375]);
    const table = struck('engine', 29);
    expect(figures(table)).toEqual([30, 225]);
    expect(table.log()[0]).toContain('Impulse Engine loses 0.2 of sub-light speed');
    table.send(damage.mark('engine', 90));
    expect(figures(table)).toEqual([5, 37.5]);
    expect(texts(table.ship())).toEqual(['Impulse Engine: damaged, and has lost 0.5 of sub-light speed.']);
    table.undo();
    expect(figures(table)).toEqual([30, 225]);
  });

  test('a check that is passed, or a hit for less than a tenth, does nothing', () => {
    expect(texts(struck('dorsal', 0).ship())).toEqual([]);
    expect(texts(struck('dorsal', 40, { lost: 99 }).ship())).toEqual([]);
  });

  test('a weapon is damaged, and the other is not', () => {
    const ship = struck('dorsal', 1).ship();
    expect(['hmg', 'mg'].map((key) => readinessOf(ship, weaponOf(ship, key)))).toEqual([undefined, 'ready']);
  });

  test('life support lasts 24 hours, and is fresh once it works again', () => {
    const table = struck('air', 1);
    const hours = () => airLeft(rules, table.ship().sheet.ship, table.ship().vitals.ship) / 3600;
    expect([table.ship().sheet.ship.lifeSupport.total, hours()]).toEqual([0, 24]);
    table.act(play.passTime({ count: 8, period: 'hour' }));
    expect(hours()).toBe(16);
    table.act(play.passTime({ count: 2, period: 'day' }));
    expect(hours()).toBe(0);
    table.send(damage.clear('air', 'damaged'));
    table.act(play.nextRound());
    table.send(damage.mark('air', 1));
    expect(hours()).toBe(24);
  });

  test('life support that is starved of power fails in the same way', () => {
    const table = flown(freighter, { ship: { power: { routes: [{ from: 'air', to: 'dorsal' }] } } });
    table.act(play.nextRound());
    expect(airLeft(rules, table.ship().sheet.ship, table.ship().vitals.ship)).toBe(24 * 3600 - 3);
  });

  test('a second life support that holds everyone stops the clock', () => {
    const table = flown({ ...freighter, modules: [...freighter.modules, { uid: 'spare', id: 'life-support' }] });
    table.send(damage.mark('spare', 1));
    expect(airLeft(rules, table.ship().sheet.ship, table.ship().vitals.ship)).toBeUndefined();
    expect(texts(table.ship())[0]).toMatch(/^Life Support 2: damaged/);
  });

  test.each(['bridge', 'reactor'])('the %s is a vital point, with an ordinary critical', (part) => {
    const table = struck(part, 60);
    expect(table.ship().vitals.conditions).toMatchObject([{ amount: -60, fades: 5, fadesTo: -30 }]);
    expect(harmsOf(table.ship())).toMatchObject([{ part, effect: 'A critical, −60 to all actions' }]);
    table.send(damage.clear(part, 'damaged'));
    expect(table.ship().vitals.conditions).toEqual([]);
    expect(lifeState(struck(part, 101).ship())).toBe('dead');
  });

  test('the hull decompresses one area for each full 20, from the one that is rolled', () => {
    const open = (table) => harmsOf(table.ship()).map(({ part, kind }) => `${part} ${kind}`);
    expect(open(struck('hull', 19))).toEqual([]);
    expect(open(struck('hull', 20, { area: 3 }))).toEqual(['reactor breached']);
    expect(open(struck('hull', 59, { area: 8 }))).toEqual(['engine breached', 'bridge breached']);
  });

  test('a hit that is aimed at nothing needs half of the life left, and lands on the hull', () => {
    expect(texts(struck(undefined, 60).ship())).toEqual([]);
    const table = flown(freighter, { lifeLost: LIFE - 100 });
    const checks = { critical: 26, 'critical-resistance': 1, 'critical-area': 8 };
    const situation = { noDefence: true, shieldOff: true };
    table.send(play.defend({ typedAttacker: { total: 180, damage: 50 }, situation, dice: { checks } }));
    expect(texts(table.ship())).toEqual(['Bridge: open to space.', 'Hull: a critical, −25 to all actions.']);
  });
});

test('a damaged fold drive cannot fold, a damaged array’s shield is down, and quarters decompress', () => {
  expect(struck('fold', 1).ship().sheet.ship.fold.total).toBe(0);
  expect(struck('array', 1).ship().sheet.shield).toBeUndefined();
  const table = flown({ ...freighter, modules: [{ uid: 'bunks', id: 'living-quarters' }] });
  table.send(damage.mark('bunks', 1));
  expect(table.ship().sheet.ship.quarters.total).toBe(0);
  expect(harmsOf(table.ship()).map(({ kind }) => kind)).toEqual(['damaged', 'breached']);
});

test('what was ticked off in an earlier release is damaged, and a module that is gone does no harm', () => {
  const ship = flown(freighter, { damaged: ['engine', 'sold'] }).ship();
  expect([ship.sheet.ship.sublight.total, harmsOf(ship).length]).toEqual([40, 1]);
});

describe('aiming', () => {
  const penalties = (attack) =>
    Object.fromEntries(
      choicesFor(attack)
        .find(({ id }) => id === 'ship-part')
        .choices.map(({ id, amount }) => [id, amount]),
    );

  test('a ship or a person pays for the module’s share of 15 slots', () => {
    const desk = fight(
      shipRecruit(freighter, 'party'),
      shipRecruit(starfighter),
      recruit('Ash', { gear: [{ id: 'hmg' }] }),
    );
    for (const attacker of [desk.one('Gadfly'), desk.one('Ash')]) {
      const plan = { weapon: attacker.sheet.weapons.at(-1).key, situation: {} };
      const { attack } = aimed(rules, plan, attacker, desk.one('Honest Margin'));
      expect(penalties(attack)).toMatchObject({ engine: -60, fold: -40, air: -80, bridge: -100, hull: -40 });
    }
  });

  test('a ship that is typed in has a kind of module and a share', () => {
    const typedDefender = { defence: 0, armour: 0, 'life-points': 300, 'physical-resistance': 50 };
    const situation = { ship: true, shipPart: 'engine', shipShare: 3, noDefence: true };
    const dice = { attack: plain(30), checks: { critical: 50, 'critical-resistance': 10 } };
    const { attack, outcome } = aimed(rules, { weapon: 'hmg', typedDefender, situation, dice }, flown().ship());
    expect(attackAbility(attack).total).toBe(110 - 40);
    const failure = outcome.damage.lifeLost.total + 50 - 60;
    expect(outcome.checks[0].result.text).toBe(`Engine loses ${Math.floor(failure / 10) / 10} of sub-light speed.`);
  });
});

describe('decompression', () => {
  const vacuum = (one) => one.vitals.conditions?.find(({ hazard }) => hazard === 'vacuum')?.exposed;

  /** Ash takes the free station, which is the engineer's, at the reactor. */
  function crewed() {
    const desk = fight(shipRecruit(freighter, 'party'), { ...recruit('Ash'), side: 'party' }, shipRecruit(starfighter));
    desk.act(cast.board(desk.id('Ash'), desk.id('Honest Margin')));
    desk.start();
    return { desk, ship: () => desk.one('Honest Margin'), ash: () => desk.one('Ash') };
  }

  test('starts with the hit, in its step of Undo, and mounts each round until it is sealed', () => {
    const { desk, ship, ash } = crewed();
    ship().send(play.loseLife(LIFE - 500));
    const plan = {
      weapon: 'cannon',
      situation: { shipPart: 'hull', noDefence: true, shieldOff: true, attackModifier: 50 },
      dice: { attack: plain(70), checks: { critical: 100, 'critical-resistance': 1, 'critical-area': 3 } },
    };
    const shoot = () => desk.act(rounds.attack(desk.id('Gadfly'), desk.id('Honest Margin'), plan));
    shoot();
    expect(desk.log()[0]).toMatch(/^Ash · Vacuum, round 1: \d+ against 40/);
    desk.undo();
    expect([vacuum(ash()), texts(ship())]).toEqual([undefined, []]);
    shoot();
    ship().send(play.loseLife(1));
    expect(vacuum(ash())).toBe(1);
    desk.act(rounds.next(1));
    expect(desk.log()[0]).toMatch(/^Ash · Vacuum, round 2: \d+ against 60/);
    ship().send(damage.clear('reactor', 'breached'));
    expect([vacuum(ash()), desk.log()[0]]).toEqual([undefined, 'Ash · Out of the vacuum']);
  });

  test('spares those elsewhere, and one who takes shelter, who cannot work their station', () => {
    const { desk, ship, ash } = crewed();
    ship().send(damage.breach('engine'));
    expect(vacuum(ash())).toBeUndefined();
    ship().send(damage.breach('reactor'));
    ship().send(damage.leave(whoIs(ash(), ship()), 'Ash', true));
    desk.act(rounds.next(1));
    expect(vacuum(ash())).toBeUndefined();
    const { lock } = ship().sheet.ship.stations.find(({ role }) => role === 'engineer');
    expect(lock).toBe('Ash cannot work it: sheltering.');
  });

  test('reaches everyone aboard when the air is gone, until they leave the ship', () => {
    const { desk, ship, ash } = crewed();
    ship().send(damage.mark('air', 1));
    expect(vacuum(ash())).toBeUndefined();
    ship().send(play.passTime({ count: 24, period: 'hour' }));
    expect(vacuum(ash())).toBe(1);
    desk.act(cast.board(desk.id('Ash')));
    expect(vacuum(ash())).toBeUndefined();
  });

  test('on a play sheet reaches the owner at their station', () => {
    const table = flown(freighter, {}, example({ ships: [{ ...freighter, pilot: { owner: true } }] }));
    table.send(damage.breach('bridge'));
    table.act(play.nextRound());
    expect(vacuum(table.now)).toBe(2);
    table.send(damage.leave('owner', 'Ash', true));
    expect(vacuum(table.now)).toBeUndefined();
  });
});
