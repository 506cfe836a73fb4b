import { describe, expect, test } from 'vitest';
import { attackOf } from '#play/attack/plan.ts';
import { shootingLines } from '#play/attack/shooting.ts';
import { everyoneIn } from '#play/encounter/aftermath.ts';
import { cast } from '#play/encounter/cast.ts';
import { rounds } from '#play/encounter/round.ts';
import { play } from '#play/fighter-commands.ts';
import { rolledFrom } from '#play/roll.ts';
import { fight } from '#testing/encounters.ts';
import { rules } from '#testing/rules.ts';
import { flown, freighter, shipRecruit, starfighter } from '#testing/ship-fights.ts';
import { chaseAmong, radiusOf, roundsLeft, standingsOf, typedChase } from './chase.ts';
import { chaseCommands, chaseScene } from './commands.ts';
import { whyNoFold } from './folding.ts';
import { whyNoContact } from './range.ts';

// The freighter makes 0.8 − 0.3, and the fighter 0.6 − 0.2, or 1.0 − 0.2 with a Flow Engine.
const FROM_A_PLANET = { well: 'planet', share: 50, gap: 50 };
const swift = { ...starfighter, modules: starfighter.modules.with(0, { uid: 'engine-2', id: 'flow-engine' }) };

function chased(quarry = freighter, pursuer = swift, start = FROM_A_PLANET) {
  const desk = fight(shipRecruit(quarry, 'party'), shipRecruit(pursuer));
  desk.act(chaseScene.start(start, desk.id('Honest Margin'), [desk.id('Gadfly')]));
  return Object.assign(desk, {
    chase: () => chaseAmong(desk.all()),
    standings: () => standingsOf(desk.chase()),
    end(count = 1) {
      for (let ended = 0; ended < count; ended += 1) desk.act(rounds.end(desk.now.round));
    },
  });
}

test.each([
  ['small-moon', undefined, 2],
  ['planet', undefined, 8],
  ['small-star', undefined, 40],
  ['neutron-star', 3, 120],
  ['black-hole', 100, 4000],
])('at sub-light 0.5, the whole of a %s’s well takes twice its radius', (well, face, expected) => {
  expect(radiusOf(rules, well, face)).toBe(expected * 50);
  expect(roundsLeft(chased(freighter, swift, { well, face, share: 0, gap: 0 }).chase())).toBe(expected);
});

describe('in an encounter', () => {
  test('a faster pursuer gains as each round ends, and then stays alongside', () => {
    const desk = chased();
    desk.end();
    expect(desk.standings()).toBe('3 rounds to the edge of the well, Gadfly is 0.2 behind');
    desk.end(2);
    expect(desk.standings()).toBe('1 round to the edge of the well, Gadfly is in contact');
  });

  test('a round that is ended twice moves it once, and Undo takes that back', () => {
    const desk = chased();
    desk.act(rounds.end(1));
    desk.act(rounds.end(1));
    expect(desk.chase().quarry.at).toBe(250);
    desk.undo();
    expect([desk.now.round, desk.chase().quarry.at, desk.chase().pursuers[0].at]).toEqual([1, 200, 150]);
  });

  test('the gap is the range of a shot, unless another is chosen, and ramming needs contact', () => {
    const desk = chased();
    const pair = () => [desk.one('Gadfly'), desk.one('Honest Margin')];
    const range = (situation = {}) => shootingLines(attackOf(rules, { weapon: 'cannon', situation }, ...pair()))[0];
    expect(range()).toMatchObject({ detail: '0.5 light-rounds', amount: -50, ruling: 'R186' });
    expect([range({ band: 0 }), range({ metres: 60 }).amount]).toEqual([undefined, -100]);
    expect(whyNoContact(...pair())).toMatch(/0.5 light-rounds apart/);
    desk.end(2);
    expect([range(), whyNoContact(...pair())]).toEqual([undefined, undefined]);
  });

  test('a range that was chosen in a chase is not kept for the next shot', () => {
    const desk = chased();
    const target = desk.id('Honest Margin');
    const plan = {
      weapon: 'cannon',
      target,
      situation: { band: 3 },
      dice: { attack: rolledFrom([50]), defence: rolledFrom([50]) },
    };
    desk.act(rounds.attack(desk.id('Gadfly'), target, plan));
    expect(desk.one('Gadfly').vitals.foes).toEqual([{ id: target, picks: {} }]);
  });

  test('a pursuer breaks off, comes back and is wrecked', () => {
    const desk = chased();
    desk.act(chaseScene.breakOff(desk.id('Gadfly')));
    desk.end();
    expect(desk.chase().pursuers).toMatchObject([{ at: 150, out: 'broke-off' }]);
    desk.act(chaseScene.pursue(desk.id('Gadfly'), 30));
    expect(desk.chase().pursuers).toMatchObject([{ at: 220, speed: 80 }]);
    desk.one('Gadfly').send(play.loseLife(9999));
    expect(desk.chase().pursuers).toMatchObject([{ speed: 0, out: 'wrecked' }]);
  });

  test('the quarry folds at the edge and not before, with those aboard, in one step', () => {
    const desk = chased();
    desk.act(cast.join([{ ...shipRecruit({ ...starfighter, name: 'Gig' }, 'party') }]));
    desk.now.fighters[2].aboard = desk.id('Honest Margin');
    desk.end(3);
    desk.act(chaseScene.fold());
    expect(whyNoFold(desk.chase())).toBe('No ship can fold inside a gravity well.');
    desk.end();
    const before = desk.state();
    desk.act(chaseScene.fold());
    expect(everyoneIn(desk.now).map(({ name, gotAway, vitals }) => [name, gotAway, vitals.ship?.chase])).toEqual([
      ['Gadfly', undefined, undefined],
      ['Honest Margin', true, undefined],
      ['Gig', true, undefined],
    ]);
    desk.undo();
    expect([desk.state(), desk.now.departed]).toEqual([before, undefined]);
  });

  test('one who has outrun everyone flies on to the edge in one step', () => {
    const desk = chased(freighter, starfighter, { ...FROM_A_PLANET, well: 'small-star' });
    desk.act(chaseScene.flyOn());
    expect([desk.now.round, desk.standings()]).toEqual([21, 'clear of the well, Gadfly is 2.5 behind']);
    const close = chased();
    close.act(chaseScene.flyOn());
    expect(close.now.round).toBe(1);
  });

  test('it cannot be started twice, and ends if it is called off or its quarry is removed', () => {
    const desk = chased();
    desk.act(chaseScene.start(FROM_A_PLANET, desk.id('Gadfly'), []));
    expect(desk.chase().quarry.name).toBe('Honest Margin');
    desk.act(chaseScene.callOff());
    expect(desk.chase()).toBeUndefined();
    desk.undo();
    desk.act(cast.remove(desk.id('Honest Margin')));
    desk.end();
    expect(desk.one('Gadfly').vitals.ship.chase).toBeUndefined();
  });
});

describe('on a play sheet', () => {
  function fleeing(ship = freighter, vitals = {}, start = FROM_A_PLANET) {
    const table = flown(ship, vitals);
    table.send(chaseCommands.start(start, [{ name: '', speed: 60 }]));
    return Object.assign(table, { chase: () => typedChase(table.ship()) });
  }

  test('flying on stops at the next risk of a short circuit', () => {
    const boosted = { ship: { power: { routes: [{ from: 'air', to: 'engine', rounds: 5 }] } } };
    const table = flown(freighter, boosted);
    table.send(chaseCommands.start({ ...FROM_A_PLANET, well: 'large-star', gap: 500 }, [{ name: '', speed: 10 }]));
    table.send(chaseCommands.flyOn());
    expect(table.log()[0]).toContain('Flies on for 15 rounds');
    expect(roundsLeft(typedChase(table.ship()))).toBeGreaterThan(0);
  });

  test('typed pursuers move with the owner’s round, join late and are wrecked', () => {
    const table = fleeing();
    table.send(chaseCommands.pursue({ name: 'Cutter', speed: 40 }, 100));
    table.act(play.nextRound());
    expect(standingsOf(table.chase())).toBe(
      '3 rounds to the edge of the well, Foe 1 is 0.4 behind, Cutter is 1.1 behind',
    );
    expect(attackOf(rules, { weapon: 'hmg', target: '2', situation: {} }, table.ship()).apart.metres).toBe(110);
    table.send(chaseCommands.drop('1', 'wrecked'));
    expect(standingsOf(table.chase())).toBe('3 rounds to the edge of the well, Cutter is 1.1 behind');
  });

  test.each([
    ['a hit on the engine', { damage: { modules: { engine: { speedLost: 30 } } } }, 20],
    ['power to the engine', { power: { routes: [{ from: 'tail', to: 'engine', rounds: 0 }] } }, 7],
    ['power from the engine', { power: { routes: [{ from: 'engine', to: 'tail', rounds: 0 }] } }, 16],
  ])('%s tells at once on the 8 rounds from a planet’s surface', (_, ship, left) => {
    expect(roundsLeft(fleeing(freighter, { ship }, { ...FROM_A_PLANET, share: 0 }).chase())).toBe(left);
  });

  test('a rest ends the chase', () => {
    const table = fleeing();
    table.act(play.passTime({ count: 1, period: 'hour' }));
    expect(table.chase()).toBeUndefined();
  });

  test.each([
    [{ modules: freighter.modules.toSpliced(1, 1) }, {}, 'It has no fold drive.'],
    [{}, { ship: { damage: { modules: { fold: {} } } } }, 'Its fold drive is damaged, and must be repaired first.'],
    [{ pilot: undefined }, {}, 'It has no pilot.'],
    [{}, { lifeLost: 9999 }, 'A wreck cannot fold.'],
    [{}, {}, undefined],
  ])('clear of the well, a fold is locked with its reason (%#)', (change, vitals, reason) => {
    const table = fleeing({ ...freighter, ...change }, vitals, { ...FROM_A_PLANET, share: 100 });
    expect(whyNoFold(table.chase())).toBe(reason);
    table.send(chaseCommands.fold());
    expect(!!table.ship().vitals.ship.chase.hasFolded).toBe(!reason);
  });
});
