import { describe, expect, test } from 'vitest';
import { rounds } from '#play/encounter/round.ts';
import { play } from '#play/fighter-commands.ts';
import { lifeLeft, shieldLeft } from '#play/standing.ts';
import { technology } from '#play/technology/commands.ts';
import { isSpraying } from '#play/technology/spray.ts';
import { fieldResult } from '#play/technology/stealth-field.ts';
import { passSpan } from '#play/time.ts';
import { uses } from '#play/uses/commands.ts';
import { airLeft } from '#systems/machines/play/damage/air.ts';
import { harmsOf } from '#systems/machines/play/damage/harm.ts';
import { fight } from '#testing/encounters.ts';
import { rules } from '#testing/rules.ts';
import { flown, freighter, shipRecruit, starfighter } from '#testing/ship-fights.ts';
import { powerCommands as power } from './commands.ts';
import { powerMarks } from './marks.ts';
import { dockWork, hullWork, patchesOf } from './repairs.ts';
import { rerouteTarget } from './rerouting.ts';
import { routesOf } from './routes.ts';
import { nextRisk } from './short-circuits.ts';

const ship = { ...freighter, engineer: { name: 'Dov', figures: { computers: 200, repair: 60 } } };
const move = (from, to, die = 80, skill = 'computers', underFire = false) =>
  power.reroute(from, to, skill, [die], underFire);
const routed = (from, to, more = {}, built = ship) =>
  flown(built, { ship: { power: { routes: [{ from, to }] }, ...more } });
const ends = (table) => routesOf(table.ship()).map(({ from, to }) => `${from}>${to}`);
const gunOf = (table) => {
  const { attack, damage, penetration } = table.ship().sheet.weapons.find(({ key }) => key === 'hmg');
  return [attack.total, damage.total, penetration.total];
};
function after(from, to) {
  const table = flown(ship);
  table.send(move(from, to));
  return table;
}

describe('page 37’s table', () => {
  test('a shield of 100 a round recharges 50 starved, and 200 boosted', () => {
    const recharged = (table) => {
      table.send(play.shield({ loses: 500, most: 1000 }));
      table.send(play.nextRound());
      table.send(play.nextRound());
      return shieldLeft(table.ship()) - 500;
    };
    expect([flown(ship), after('array', 'air'), after('air', 'array')].map(recharged)).toEqual([100, 50, 200]);
  });

  test('an HMG does half its 95 damage starved, and is a grade better boosted', () => {
    const [, , penetration] = gunOf(flown(ship));
    expect(gunOf(flown(ship))).toEqual([110, 95, penetration]);
    expect(gunOf(after('dorsal', 'air'))).toEqual([110, 47, penetration]);
    expect(gunOf(after('air', 'dorsal'))).toEqual([115, 105, penetration + 1]);
  });

  test('starved life support barely serves, and boosted does no more', () => {
    expect(powerMarks(after('air', 'engine').ship())).toEqual([
      { part: 'engine', kind: 'boosted', text: 'Engine is boosted. Sub-light 0.6.' },
      { part: 'air', kind: 'starved', text: 'Life support is starved. The crew barely survive, for 24 hours.' },
    ]);
    expect(after('tail', 'air').ship().sheet.ship.lifeSupport.total).toBe(5);
  });

  test('an engine of 0.5 makes 0.25 starved and 0.6 boosted, and its F-Type fold follows', () => {
    const speeds = (table) => ['sublight', 'fold'].map((id) => table.ship().sheet.ship[id].total);
    expect(speeds(after('engine', 'air'))).toEqual([25, 187.5]);
    expect(speeds(after('air', 'engine'))).toEqual([60, 450]);
    expect(speeds(routed('air', 'engine', { damage: { modules: { engine: { speedLost: 20 } } } }))).toEqual([40, 300]);
  });
});

describe('rerouting', () => {
  test('is Easy, two difficulties harder for each unit moved, and Easy again next round', () => {
    const table = flown(ship);
    const targets = [move('air', 'engine'), move('engine', 'air'), move('tail', 'dorsal'), play.nextRound()].map(
      (sent) => {
        table.send(sent);
        return rerouteTarget(table.ship()).total;
      },
    );
    expect([rerouteTarget(flown(ship).ship()).total, ...targets]).toEqual([40, 120, 180, 280, 40]);
    expect(ends(table)).toEqual(['tail>dorsal']);
  });

  test('counts the module’s quality and the penalty under fire, and a failure ends the round’s work', () => {
    const table = flown(ship);
    table.send(move('air', 'array', 54, 'repair', true));
    expect(table.log()[0]).toContain('Repair: 39, Routine (60, Module’s quality +5, Repairing under fire');
    table.send(move('air', 'array'));
    expect([ends(table), table.log().length]).toEqual([[], 1]);
    table.send(play.nextRound());
    table.send(move('air', 'array', 55, 'repair', true));
    expect(ends(table)).toEqual(['air>array']);
    table.undo();
    expect(ends(table)).toEqual([]);
  });

  test.each([
    ['tail', 'engine', ['air>engine']],
    ['air', 'tail', ['air>engine']],
    ['tail', 'tail', ['air>engine']],
    ['reactor', 'tail', ['air>engine']],
    ['engine', 'air', []],
    ['engine', 'tail', ['air>tail']],
    ['tail', 'air', ['tail>engine']],
  ])('with the engine boosted from life support, %s to %s leaves %j', (from, to, routes) => {
    const table = routed('air', 'engine');
    table.send(move(from, to));
    expect(ends(table)).toEqual(routes);
  });

  test('needs an engineer, a sound module, and both its ends', () => {
    const [empty, hit] = [
      flown({ ...freighter, pilot: undefined }),
      flown(ship, { ship: { damage: { modules: { tail: {} } } } }),
    ];
    for (const table of [empty, hit]) table.send(move('tail', 'engine'));
    expect([ends(empty), ends(hit)]).toEqual([[], []]);
    expect(routed('sold', 'engine').ship().sheet.ship.sublight.total).toBe(50);
  });
});

describe('a short circuit', () => {
  /** With these dice, and then 100s. */
  function wait(table, count, period, ...faces) {
    const vitals = structuredClone(table.ship().vitals);
    const lines = passSpan(table.ship(), vitals, { count, period }, () => faces.shift() ?? 100);
    return { lines: lines.map(({ label }) => label), table: flown(ship, vitals) };
  }

  test('comes on 5 in the first minute, 10 in the second and 15 in the third', () => {
    const held = wait(routed('air', 'engine'), 2, 'minute', 6, 11);
    expect(held.lines).toContain('Impulse Engine holds its boost (d100: 6 against 5, 11 against 10)');
    expect(nextRisk(rules, routesOf(held.table.ship())[0])).toEqual({ chance: 15, dueIn: 20 });
    const { table } = wait(held.table, 1, 'minute', 15);
    expect([ends(table), table.ship().sheet.ship.sublight.total]).toEqual([[], 40]);
  });

  test('takes a grade from a module of quality for an hour, and then damages it', () => {
    const { table, lines } = wait(routed('air', 'array'), 1, 'minute', 5);
    const quality = (one) => one.ship().sheet.ship.modules.at(-1).quality;
    expect([quality(table), harmsOf(table.ship()), ends(table)]).toEqual([0, [], ['air>array']]);
    expect(lines.join()).toContain('loses a grade of quality');
    expect(wait(table, 1, 'minute', 5).table.ship().sheet.shield).toBeUndefined();
    table.send(move('array', 'air'));
    expect([59, 60].map((minutes) => quality(wait(table, minutes, 'minute').table))).toEqual([0, 5]);
  });

  test('is certain in a long rest, and only warned of in its preview', () => {
    const table = routed('tail', 'dorsal');
    const preview = passSpan(table.ship(), structuredClone(table.ship().vitals), { count: 1, period: 'day' });
    expect(preview.map(({ label }) => label).join()).toContain('may short-circuit');
    table.send(play.passTime({ count: 300, period: 'day' }));
    expect(harmsOf(table.ship()).map(({ part }) => part)).toEqual(['dorsal']);
    expect(table.log()[0]).toContain('short-circuits (d100: ');
  });

  test('early in a long rest gives starved life support its power back in time', () => {
    const table = routed('air', 'engine');
    const air = (one) => airLeft(rules, one.ship().sheet.ship, one.ship().vitals.ship);
    expect([air(table), air(routed('air', 'sold'))]).toEqual([24 * 3600, undefined]);
    table.send(play.passTime({ count: 2, period: 'day' }));
    expect(air(table)).toBeUndefined();
    expect(table.log()[0]).not.toContain('Hours of air');
  });

  test('is rolled and logged at the end of an encounter’s twentieth round', () => {
    const desk = fight(shipRecruit(ship, 'party'), shipRecruit(starfighter));
    desk.start();
    desk.one('Honest Margin').send(move('tail', 'engine'));
    const rolls = () => desk.now.log.filter(({ text }) => text.includes('against 5)')).length;
    for (let round = 1; round < 20; round += 1) desk.act(rounds.next(round));
    expect(rolls()).toBe(0);
    desk.act(rounds.next(20));
    expect(rolls()).toBe(1);
  });
});

describe('repairs', () => {
  const damage = { modules: { engine: { speedLost: 40 }, tail: {}, array: {} }, breached: ['bridge'] };
  const hurt = () => flown(ship, { lifeLost: 1500, ship: { damage } });

  test('a patch is 80, and 10 for each slot', () => {
    expect(patchesOf(hurt().ship()).map(({ key, check, bonus }) => [key, check.total, bonus?.amount])).toEqual([
      ['damaged/engine', 110, undefined],
      ['damaged/tail', 90, undefined],
      ['damaged/array', 100, 5],
      ['breached/bridge', 90, undefined],
    ]);
  });

  test('one try a round mends a module, seals a breach or gives speed back', () => {
    const table = hurt();
    const left = () => harmsOf(table.ship()).map(({ part }) => part);
    table.send(power.patch('damaged/tail', [29]));
    table.send(power.patch('damaged/tail', [30]));
    expect(left()).toHaveLength(4);
    for (const [key, die] of [
      ['damaged/tail', 30],
      ['breached/bridge', 30],
      ['damaged/engine', 69],
    ]) {
      table.send(play.nextRound());
      table.send(power.patch(key, [die]));
    }
    expect([left(), table.ship().sheet.ship.sublight.total]).toEqual([['engine', 'array'], 30]);
  });

  test('a job on the hull mends 40% at most, and its parts are paid for', () => {
    const table = hurt();
    const { check, hours, credits, life } = hullWork(table.ship());
    expect([check.total, hours.total, credits, life]).toEqual([120, 40, 1600, 1110]);
    table.send(power.mendHull([59]));
    expect(lifeLeft(table.ship())).toBe(1275);
    table.send(power.mendHull([60]));
    table.send(power.mendHull([60]));
    expect([lifeLeft(table.ship()), hullWork(table.ship())]).toEqual([2775, undefined]);
    expect(table.now.vitals.owed.map((bill) => bill.credits)).toEqual([1600, 225]);
  });

  test('a dock mends everything, once', () => {
    const table = hurt();
    // 55 for the hull, and 30, 10, 20 and 10 for the rest.
    expect(dockWork(table.ship())).toEqual({ hours: 125, credits: 12_500 });
    table.send(power.dock());
    table.send(power.dock());
    expect([lifeLeft(table.ship()), harmsOf(table.ship()), table.log().length]).toEqual([2775, [], 1]);
  });
});

describe('the arrays', () => {
  const array = (uid, ...ids) => ({ uid, id: 'ship-tech-array', technology: ids.map((id) => ({ uid: id, id })) });
  const fitted = (size, ...arrays) => ({
    ...ship,
    operator: { name: 'Eun', figures: { demolitions: 70 } },
    modules: [...ship.modules.map((one) => (one.uid === 'reactor' ? { ...one, size } : one)), ...arrays],
  });

  test('a lowered shield keeps its pool, and recharges only in a rest', () => {
    const table = flown(ship, { shieldLost: 300, shieldLostBefore: 300 });
    table.send(power.switchShield(false));
    table.send(play.nextRound());
    expect(table.ship().sheet.shield).toBeUndefined();
    table.send(power.switchShield(true));
    expect(shieldLeft(table.ship())).toBe(700);
    for (const sent of [
      power.switchShield(false),
      play.passTime({ count: 1, period: 'hour' }),
      power.switchShield(true),
    ])
      table.send(sent);
    expect(shieldLeft(table.ship())).toBe(1000);
  });

  test('a stealth field hides at 180, and keeps the shield down for the round', () => {
    const table = flown(fitted(4, array('cloak', 'stealth-field-generator')));
    table.send(technology.switchField(true));
    expect([fieldResult(table.ship()).total, shieldLeft(table.ship())]).toEqual([180, 0]);
    table.send(technology.switchField(false));
    expect(shieldLeft(table.ship())).toBe(0);
    table.send(play.nextRound());
    expect(shieldLeft(table.ship())).toBe(1000);
  });

  test('a damaged array, or one without power, runs nothing, nor does what needs it', () => {
    const arrays = [array('sensors', 'hud'), array('radar', 'perad'), array('flak', 'nanoparticle-spray')];
    const usable = (table) => table.ship().sheet.usables.map(({ id }) => id);
    const whole = flown(fitted(5, ...arrays));
    whole.send(uses.start(whole.ship().sheet.usables[1].key));
    expect([usable(whole), isSpraying(whole.ship())]).toEqual([['perad', 'nanoparticle-spray'], true]);
    const hit = flown(fitted(5, ...arrays), { ship: { damage: { modules: { sensors: {} } } } });
    expect([usable(hit), hit.ship().sheet.knacks.hud]).toEqual([['nanoparticle-spray'], undefined]);
    expect(hit.ship().sheet.switchedOff).toEqual({ hud: 'Its array is damaged', perad: 'Needs the HUD' });
    hit.send(power.patch('damaged/sensors', [80]));
    expect(usable(hit)).toHaveLength(2);
    // 8 power, of which 10 are drawn.
    expect(Object.keys(flown(fitted(4, ...arrays)).ship().sheet.switchedOff)).toEqual(['perad', 'nanoparticle-spray']);
  });

  test('the operator sets a charge, which is then a weapon', () => {
    const table = flown(fitted(4, array('mine', 'high-yield-explosives')));
    table.send(technology.setCharge('high-yield-explosives', [50]));
    expect(table.ship().vitals.technology.charges['high-yield-explosives'].attack).toBe(120);
    expect(table.ship().sheet.weapons.at(-1).damage.total).toBe(100);
    table.send(technology.regainCharge('high-yield-explosives'));
    expect(table.ship().sheet.weapons).toHaveLength(3);
  });
});
