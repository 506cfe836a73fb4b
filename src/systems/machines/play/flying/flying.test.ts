import { describe, expect, test } from 'vitest';
import { attackAbility, defenceAbility } from '#play/attack/abilities.ts';
import { ATTACKER, picksFor } from '#play/attack/memory.ts';
import { oddsOfAttack } from '#play/attack/odds.ts';
import { attackOf } from '#play/attack/plan.ts';
import { cast } from '#play/encounter/cast.ts';
import { rounds } from '#play/encounter/round.ts';
import { marksOf } from '#play/encounter/screens/marks.tsx';
import { strikes } from '#play/encounter/strike.ts';
import { play } from '#play/fighter-commands.ts';
import { isSurprisedBy } from '#play/initiative.ts';
import { readFaces } from '#play/roll.ts';
import { statusOf } from '#play/weapons.ts';
import { chaseScene } from '#systems/machines/play/chase/commands.ts';
import { crewCommands } from '#systems/machines/play/crew/commands.ts';
import { fight, recruit } from '#testing/encounters.ts';
import { rules } from '#testing/rules.ts';
import { flown, freighter, shipRecruit, starfighter } from '#testing/ship-fights.ts';
import { flyingCommands as fly, flyingScene } from './commands.ts';
import { flyingOf } from './helm.ts';
import { evasionLock, ramLock, tradeLock, turnLock } from './locks.ts';
import { defenceWith } from './preview.ts';
import { collisionOf, expectedImpact, ramDamage, topMovement } from './ram.ts';
import { checksOf, dogfightOdds, resolveTurn } from './turn.ts';

const die = (face) => readFaces([face]);
const defence = (ship) => ship.sheet.values.defence.total;
const attacks = (ship) => ship.sheet.weapons.map(({ attack }) => attack.total);
const locks = (ship) => ship.sheet.weapons.map((weapon) => statusOf(ship, weapon).locks.join(' '));
const marks = (ship) => marksOf(ship).map(({ text }) => text);
const piloted = (ship, figures) => ({
  ...ship,
  pilot: { ...ship.pilot, figures: { ...ship.pilot.figures, ...figures } },
});

function fire(table, gun = 1) {
  const weapon = table.ship().sheet.weapons[gun].key;
  table.send(play.attack({ weapon, target: '1', situation: {}, dice: { attack: die(50) } }));
}
const defend = (table) =>
  table.send(play.defend({ typedAttacker: { total: 10 }, situation: {}, dice: { defence: die(50) } }));

/** The freighter, and two fighters against it. */
function dogfight(ship = freighter) {
  const desk = fight(
    shipRecruit(ship, 'party'),
    shipRecruit(starfighter),
    shipRecruit({ ...starfighter, name: 'Wasp' }),
  );
  desk.start();
  const [margin, gadfly, wasp] = ['Honest Margin', 'Gadfly', 'Wasp'].map((name) => () => desk.one(name));
  return { desk, margin, gadfly, wasp };
}

describe('evasive manoeuvres', () => {
  test('make the Defence Piloting 120 less 10 for a Heavy ship, for one round', () => {
    const table = flown();
    expect(defence(table.ship())).toBe(95);
    table.send(fly.evade(true));
    expect([defence(table.ship()), marks(table.ship())]).toEqual([110, ['Evading']]);
    table.act(play.nextRound());
    expect([defence(table.ship()), marks(table.ship())]).toEqual([95, []]);
  });

  test('take a Super-Light ship 10 past the cap', () => {
    const table = flown({ ...starfighter, frame: 'snub-fighter' });
    table.send(fly.evade(true));
    expect(defence(table.ship())).toBe(110);
  });

  test('lock the hull and the pilot’s guns, and no gunner’s', () => {
    const [crewed, lone] = [flown(), flown(starfighter)];
    for (const table of [crewed, lone]) table.send(fly.evade(true));
    const why = 'The pilot cannot attack while evading.';
    expect(locks(crewed.ship())).toEqual([why, '', '']);
    expect(locks(lone.ship())).toEqual([why, why]);
  });

  test('can follow a gunner’s shot, but not the pilot’s', () => {
    const [crewed, lone] = [flown(), flown(starfighter)];
    for (const table of [crewed, lone]) {
      fire(table);
      table.send(fly.evade(true));
    }
    expect([flyingOf(crewed.ship()).evading, flyingOf(lone.ship()).evading]).toEqual([true, undefined]);
    expect(evasionLock(lone.ship())).toBe('The pilot has fired this round.');
    lone.act(play.nextRound());
    expect(evasionLock(lone.ship())).toBeUndefined();
  });

  test('can be called off only until the ship defends, and are logged once', () => {
    const table = flown();
    for (const isOn of [true, true, false, true]) table.send(fly.evade(isOn));
    expect(table.log()).toHaveLength(3);
    defend(table);
    table.send(fly.evade(false));
    expect(defence(table.ship())).toBe(110);
  });

  test('count for nothing while the pilot is out of action', () => {
    const table = flown();
    for (const command of [fly.evade(true), fly.trade(3)]) table.send(command);
    table.send(crewCommands.setOut(table.ship().sheet.ship.stations[0].hand.who, true));
    expect([attacks(table.ship()).slice(1), marks(table.ship())]).toEqual([[110, 80], []]);
  });

  test('need a pilot and an engine', () => {
    expect(evasionLock(flown({ ...starfighter, pilot: undefined }).ship())).toBe('Nobody is at it.');
    expect(evasionLock(flown({ ...starfighter, modules: [] }).ship())).toBe('The ship has no working engine.');
  });

  test('meet an attack in an encounter, and end with its round', () => {
    const { desk, margin, gadfly } = dogfight();
    margin().send(fly.evade(true));
    const shot = attackOf(rules, { weapon: gadfly().sheet.weapons[1].key, situation: {} }, gadfly(), margin());
    expect(defenceAbility(shot).total).toBe(110);
    desk.act(rounds.end(1));
    expect(defence(margin())).toBe(95);
  });
});

describe('broadside and flying cautious', () => {
  test.each([
    [1, [130, 120, 90], 65],
    [3, [150, 140, 110], 5],
    [-1, [90, 80, 50], 105],
    [-2, [60, 50, 20], 115],
    // 125 would pass Piloting 120.
    [-3, [30, 20, -10], 120],
  ])('%i steps give the hull and guns %j, and Defence %i', (steps, attack, total) => {
    const table = flown();
    table.send(fly.trade(steps));
    expect([attacks(table.ship()), defence(table.ship())]).toEqual([attack, total]);
  });

  test('the cap neither swallows the penalty nor lets the bonus by', () => {
    const table = flown(piloted(freighter, { defence: 190 }));
    table.send(fly.trade(1));
    expect(defence(table.ship())).toBe(90);
    table.send(fly.trade(-1));
    expect(defence(table.ship())).toBe(120);
  });

  test('the cap falls with the pilot’s Piloting, on Defence and initiative alike', () => {
    const ace = { ...recruit('Ann'), side: 'party', from: 'Ann' };
    const desk = fight(shipRecruit({ ...starfighter, pilot: { name: 'Ann', from: 'Ann' } }, 'party'), ace);
    const ship = () => desk.one('Gadfly');
    desk.one('Ann').send(play.addCondition({ name: 'Disoriented', amount: -50, to: 'piloting' }));
    const piloting = desk.one('Ann').sheet.values.piloting.total - 50;
    ship().send(fly.trade(-3));
    expect([defence(ship()), ship().sheet.values.initiative.total]).toEqual([piloting, piloting]);
  });

  test('each choice’s Defence is known before it is made', () => {
    const table = flown();
    table.send(fly.trade(1));
    const changes = [{ trade: 0 }, { trade: -3 }, { evading: true }];
    expect(changes.map((change) => defenceWith(table.ship(), change))).toEqual([95, 120, 80]);
  });

  test('count while evading too', () => {
    const table = flown();
    table.send(fly.evade(true));
    table.send(fly.trade(2));
    expect([defence(table.ship()), marks(table.ship())]).toEqual([50, ['Evading', 'Broadside × 2']]);
    table.send(fly.trade(-2));
    expect(defence(table.ship())).toBe(120);
  });

  test.each([
    ['attacked', fire],
    ['defended', defend],
  ])('are fixed once the ship has %s, and kept into the next round', (done, act) => {
    const table = flown();
    table.send(fly.trade(3));
    act(table);
    table.send(fly.trade(-3));
    expect(tradeLock(table.ship())).toContain(`has ${done}`);
    table.act(play.nextRound());
    expect(defence(table.ship())).toBe(5);
    table.send(fly.trade(0));
    expect(defence(table.ship())).toBe(95);
  });

  test('end with a rest, take no fourth step, and win no mastery', () => {
    const table = flown(piloted(starfighter, { attack: 90 }));
    for (const steps of [3, 4, 1.5]) table.send(fly.trade(steps));
    const { total, roll } = table.ship().sheet.weapons[1].attack;
    expect([total, roll.masteries]).toEqual([120, 0]);
    table.act(play.passTime({ count: 1, period: 'hour' }));
    expect(flyingOf(table.ship())).toEqual({});
  });
});

describe('ramming speed', () => {
  const dice = (attack, against) => ({ attack: die(attack), defence: die(against) });
  const lost = (ship) => (ship.vitals.lifeLost ?? 0) + (ship.vitals.shieldLost ?? 0);

  test('does a Heavy ship’s 40 for each point of movement, up to its Flight Value', () => {
    const ship = flown().ship();
    expect([topMovement(ship), ramDamage(ship, 12).total]).toEqual([12, 480]);
  });

  test('is slower with half the speed', () => {
    const ship = flown().ship();
    const slowed = { ...ship.sheet.ship, sublight: { total: ship.sheet.ship.sublight.total / 2 } };
    expect(topMovement({ ...ship, sheet: { ...ship.sheet, ship: slowed } })).toBe(6);
  });

  test('harms both ships at one margin, each through its own armour, and is one step of Undo', () => {
    const { desk, margin, gadfly } = dogfight();
    const before = desk.state();
    // 120 + 85 against 90 + 15 is a margin of 100: 40% of 200 against AT 6, and 20% against AT 8.
    desk.act(
      flyingScene.ram(margin().entry.id, { target: gadfly().entry.id, movement: 5, situation: {}, dice: dice(85, 15) }),
    );
    expect([lost(gadfly()), lost(margin())]).toEqual([80, 40]);
    expect(desk.log().join(' ')).toContain('Honest Margin takes the impact. Hit for 20%');
    expect(ramLock(margin())).toBe('The pilot has rammed this round.');
    desk.undo();
    expect(desk.state()).toEqual(before);
  });

  test('harms nobody on a miss, and takes the pilot’s attack all the same', () => {
    const table = flown(starfighter);
    table.send(
      fly.ram({ target: '1', typedDefender: { defence: 150 }, movement: 14, situation: {}, dice: dice(20, 50) }),
    );
    expect(lost(table.ship())).toBe(0);
    expect(locks(table.ship())[1]).toBe('The pilot has rammed this round.');
    expect(evasionLock(table.ship())).toBe('The pilot has rammed this round.');
  });

  test('counts all of a typed ship’s AT, and remembers the life that it has left', () => {
    const table = flown(starfighter);
    const typedDefender = { defence: 10, armour: 12, 'life-points': 5000 };
    // A margin of 150: 30% of 120 against AT 12, and 90% against its own 6.
    table.send(fly.ram({ target: '1', typedDefender, movement: 4, situation: {}, dice: dice(80, 20) }));
    expect([table.ship().vitals.foes[0].figures['life-points'], lost(table.ship())]).toEqual([4964, 108]);
  });

  test('is refused past the top speed, while evading, and at a ship that has left', () => {
    const { desk, margin, gadfly, wasp } = dogfight();
    const [own, gone] = [margin().entry.id, wasp().entry.id];
    const ram = (target, movement) =>
      desk.act(flyingScene.ram(own, { target, movement, situation: {}, dice: dice(80, 10) }));
    desk.act(cast.remove(gone));
    for (const movement of [0, 13]) ram(gadfly().entry.id, movement);
    for (const target of [own, gone]) ram(target, 5);
    margin().send(fly.evade(true));
    ram(gadfly().entry.id, 5);
    expect([lost(gadfly()), lost(margin())]).toEqual([0, 0]);
  });

  test('is expected to cost as much as it does a ship with the same armour', () => {
    const ship = flown(starfighter).ship();
    const { hit } = collisionOf(ship, { typedDefender: { defence: 60, armour: 6 }, movement: 10, situation: {} });
    expect(expectedImpact(ship, hit.attack)).toBeGreaterThan(0);
    expect(expectedImpact(ship, hit.attack)).toBeCloseTo(oddsOfAttack(hit.attack).damage);
  });

  test('needs contact in a chase', () => {
    const { desk, margin, gadfly } = dogfight();
    const [quarry, pursuer] = [gadfly().entry.id, margin().entry.id];
    const ram = () =>
      desk.act(flyingScene.ram(pursuer, { target: quarry, movement: 5, situation: {}, dice: dice(80, 10) }));
    desk.act(chaseScene.start({ well: 'planet', share: 50, gap: 50 }, quarry, [pursuer]));
    ram();
    expect(lost(gadfly())).toBe(0);
    desk.undo();
    ram();
    expect(lost(gadfly())).toBeGreaterThan(0);
  });

  test('pays for flying cautious', () => {
    const table = flown();
    table.send(fly.trade(-1));
    expect(attackAbility(attackOf(rules, { weapon: 'hull', situation: {} }, table.ship())).total).toBe(90);
  });
});

describe('vectored thrust', () => {
  test.each([
    [45, 80],
    [90, 120],
    [135, 140],
    [180, 180],
  ])('a turn of %i° takes %i', (degrees, target) => {
    const ship = flown(piloted(starfighter, { piloting: target - 50 })).ship();
    expect([49, 50].map((face) => resolveTurn(ship, { degrees, dice: [face] }).isMade)).toEqual([false, true]);
  });

  test('is for a Drone Host and anything smaller, once a round', () => {
    const frames = ['drone-host', 'commercial-freighter'].map((frame) =>
      turnLock(flown({ ...freighter, frame }).ship()),
    );
    expect(frames).toEqual([undefined, 'This ship is too large for vectored thrust.']);
    const table = flown();
    for (const degrees of [90, 180]) table.send(fly.turn({ degrees, dice: [30] }));
    expect(table.log()).toEqual([expect.stringContaining('Turns 90°: 150 against 120')]);
  });

  /** Piloting 120 against 100. */
  function outfly({ desk, margin, gadfly }, own, theirs, degrees = 90) {
    const foe = { id: gadfly().entry.id, dice: [theirs] };
    desk.act(flyingScene.dogfight(margin().entry.id, { degrees, dice: [own], foe }));
    return [isSurprisedBy(gadfly(), margin()), isSurprisedBy(margin(), gadfly())];
  }

  test.each([
    [50, 30, 90, [true, false]],
    [50, 31, 90, [false, false]],
    [10, 69, 90, [false, false]],
    [10, 70, 90, [false, true]],
    // A turn that fails surprises nobody.
    [50, 10, 180, [false, false]],
    [10, 70, 180, [false, true]],
  ])('dice of %i against %i, turning %i°, leave foe and ship surprised: %j', (own, theirs, degrees, surprised) => {
    expect(outfly(dogfight(), own, theirs, degrees)).toEqual(surprised);
  });

  test('surprise is against the winner alone, takes 90 off the Defence, and ends with the round', () => {
    // A shield's fixed defence would stand in for so low a one.
    const scene = dogfight({ ...freighter, modules: freighter.modules.slice(0, -1) });
    const { desk, margin, gadfly, wasp } = scene;
    outfly(scene, 10, 70);
    expect([isSurprisedBy(margin(), wasp()), marks(margin())]).toEqual([false, ['Outflown']]);
    const defenceAgainst = (foe) => {
      desk.act(strikes.make(foe.entry.id, margin().entry.id, foe.sheet.weapons[1].key));
      const total = Number(/against (\d+)/.exec(desk.log()[0])[1]);
      desk.undo();
      return total;
    };
    expect(defenceAgainst(wasp()) - defenceAgainst(gadfly())).toBe(90);
    desk.act(rounds.end(1));
    expect(isSurprisedBy(margin(), gadfly())).toBe(false);
  });

  test('it lasts through the next round if the winner has attacked, unless they fight it out again', () => {
    const scene = dogfight();
    const { desk, margin, gadfly, wasp } = scene;
    desk.act(strikes.make(margin().entry.id, wasp().entry.id, margin().sheet.weapons[1].key));
    outfly(scene, 50, 30);
    desk.act(rounds.end(1));
    expect(isSurprisedBy(gadfly(), margin())).toBe(true);
    expect(outfly(scene, 50, 50)).toEqual([false, false]);
    desk.undo();
    desk.act(rounds.end(2));
    expect(isSurprisedBy(gadfly(), margin())).toBe(false);
  });

  test('on a play sheet it is picked for the next attack on that foe, or for Defend', () => {
    const states = (own, theirs) => {
      const table = flown();
      table.send(fly.turn({ degrees: 45, dice: [own], foe: { id: '2', piloting: 100, dice: [theirs] } }));
      return ['1', '2', ATTACKER].map((id) => picksFor(table.ship().vitals, id)['defender-states']);
    };
    expect(states(50, 30)).toEqual([undefined, ['surprised'], undefined]);
    expect(states(10, 70)).toEqual([undefined, undefined, ['surprised']]);
  });

  test('the odds are those of every way that the dice can fall', () => {
    const ship = flown().ship();
    const { own, theirs } = checksOf(ship, { foe: { piloting: 100 } });
    const totals = ({ total, roll }) => {
      const ways = Array.from({ length: 10_000 }, (_, way) => [Math.floor(way / 100) + 1, (way % 100) + 1]);
      const counts = new Map();
      for (const one of ways.map((faces) => total + readFaces(faces, roll).amount))
        counts.set(one, (counts.get(one) ?? 0) + 1);
      return [...counts];
    };
    const [mine, other] = [totals(own), totals(theirs)];
    const chance = (counts) =>
      mine.reduce((all, [a, m]) => all + other.reduce((some, [b, n]) => some + (counts(a, b) ? m * n : 0), 0), 0) / 1e8;
    const [wins, loses] = dogfightOdds(ship, own, theirs, 180);
    expect(wins).toBeCloseTo(
      chance((a, b) => a >= 180 && a - b >= 40),
      9,
    );
    expect(loses).toBeCloseTo(
      chance((a, b) => b - a >= 40),
      9,
    );
  });
});
