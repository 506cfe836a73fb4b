import { describe, expect, test } from 'vitest';
import { MOST_FIGHTERS, MOST_STEPS } from './encounter.ts';
import { cellsOf } from '#play/power.ts';
import { shieldLeft } from '#play/standing.ts';
import { fight, recruit } from '#testing/encounters.ts';
import { play } from '#play/fighter-commands.ts';
import { holds } from '#play/holds.ts';
import { plain } from '#testing/attacks.ts';
import { cast, isMissing, overflowOf } from './cast.ts';
import { isDeclaring, rounds } from './round.ts';

const hit = (attacker, defender) =>
  rounds.attack(attacker.entry.id, defender.entry.id, {
    weapon: attacker.sheet.weapons[0].key,
    situation: { noDefence: true },
    dice: { attack: plain(80) },
  });

test('every change is undone by itself, back to an empty encounter', () => {
  const desk = fight('Ada', 'Bo', 'Cy');
  const changes = [
    () => rounds.declare(desk.id('Ada'), 'actions', 2),
    () => rounds.rollTheRest(),
    () => rounds.start(),
    () => rounds.giveTurn(desk.id('Cy')),
    () => hit(desk.one('Ada'), desk.one('Bo')),
    () => cast.rename(desk.id('Bo'), 'Bob'),
    () => cast.remove(desk.id('Cy')),
    () => rounds.reopen(),
    () => rounds.end(1),
    () => cast.join([recruit('Di')]),
  ];
  const before = changes.map((change) => {
    const state = desk.state();
    desk.act(change());
    expect(desk.state()).not.toEqual(state);
    return state;
  });
  for (const state of before.toReversed()) {
    desk.undo();
    expect(desk.state()).toEqual(state);
  }
  desk.undo();
  expect([desk.now.fighters, desk.now.undo]).toEqual([[], []]);
  expect(desk.log()).toEqual(
    expect.arrayContaining([
      expect.stringMatching(/^Ada .* attacks Bo/),
      expect.stringMatching(/^Undone: Ada .* attacks Bo/),
      'Undone: End of round 1',
    ]),
  );
});

test('the digits of a die are one step, and only the last steps are kept, without characters', () => {
  const desk = fight('Ada', 'Bo');
  for (const die of [4, 45]) desk.act(rounds.declare(desk.id('Ada'), 'die', die));
  desk.undo();
  expect(desk.one('Ada').entry.die).toBeUndefined();
  const ada = desk.one('Ada');
  for (let tap = 0; tap <= MOST_STEPS; tap += 1) ada.send(play.loseLife(1));
  expect(desk.now.undo).toHaveLength(MOST_STEPS);
  expect(JSON.stringify(desk.now.undo)).not.toContain('character');
});

test('what two tabs both do happens once', () => {
  const desk = fight({ ...recruit('Ada'), side: 'party', from: 'ada' }, 'Bo');
  desk.start();
  const twice = [
    cast.join([{ ...recruit('Ada'), side: 'party', from: 'ada' }]),
    rounds.start(),
    rounds.end(1),
    cast.remove(desk.id('Bo')),
  ];
  const steps = desk.now.undo.length;
  for (const change of twice) for (const _tab of [1, 2]) desk.act(change);
  expect([desk.now.round, desk.now.fighters.length, desk.now.undo.length]).toEqual([2, 1, steps + 2]);
  const { id } = desk.now.undo[0];
  for (const _tab of [1, 2]) desk.undo(id);
  expect([desk.now.round, desk.now.fighters.length]).toEqual([2, 2]);
});

test('a change to someone who has left changes nobody, and is not logged', () => {
  const desk = fight('Ada', 'Bo');
  desk.start();
  const [ada, bo] = desk.all();
  desk.act(cast.remove(bo.entry.id));
  const before = desk.now;
  for (const change of [
    hit(ada, bo),
    { ...play.loseLife(9), fighter: bo.entry.id, note: 'Life' },
    cast.rename(bo.entry.id, 'Bob'),
    rounds.giveTurn(bo.entry.id),
  ])
    desk.act(change);
  expect(desk.now).toEqual(before);
});

test('a round’s end keeps a wound that another tab gave meanwhile', () => {
  const desk = fight('Ada');
  const end = rounds.end(1);
  desk.one('Ada').send(play.loseLife(7), 'Life');
  desk.act(end);
  expect(desk.one('Ada').vitals.lifeLost).toBe(7);
});

test('removing whoever acts passes the turn on, and after the last to nobody', () => {
  const desk = fight('Ada', 'Bo', 'Cy');
  desk.start();
  desk.act(cast.remove(desk.id('Ada')));
  expect(desk.acting()).toBe('Bo');
  desk.act(rounds.giveTurn(desk.id('Cy')));
  desk.act(cast.remove(desk.id('Cy')));
  expect([desk.acting(), isDeclaring(desk.now), desk.now.round]).toEqual([undefined, false, 1]);
  desk.undo();
  expect(desk.acting()).toBe('Cy');
});

test('the unconscious take no turn, whether they fall before the round or in it', () => {
  const desk = fight('Ada', 'Bo', 'Cy', 'Di');
  const knockOut = play.addCondition({ name: 'Out cold', state: 'unconscious' });
  desk.one('Ada').send(knockOut);
  desk.start();
  expect([desk.acting(), desk.one('Ada').entry.settled]).toEqual(['Bo', undefined]);
  desk.one('Cy').send(knockOut);
  desk.act(cast.remove(desk.id('Bo')));
  expect(desk.acting()).toBe('Di');
});

const onCells = {
  technology: [{ id: 'personal-shield' }],
  gear: [{ id: 'power-cell', quantity: 4 }],
};

test('a shield on power cells regenerates, on only the cells that it needs, until they are switched off', () => {
  const desk = fight(recruit('Ada', onCells));
  const { life, regeneration } = desk.one('Ada').sheet.shield;
  const { needed, total } = cellsOf(desk.one('Ada'));
  desk.one('Ada').send(play.shield({ loses: life.total, most: life.total }));
  for (const round of [1, 2]) desk.act(rounds.end(round));
  expect([needed, shieldLeft(desk.one('Ada')), cellsOf(desk.one('Ada')).left]).toEqual([
    1,
    regeneration.total,
    total - 2,
  ]);
  desk.one('Ada').send(play.runCells(0));
  desk.act(rounds.end(3));
  expect([shieldLeft(desk.one('Ada')), cellsOf(desk.one('Ada')).left]).toEqual([regeneration.total, total - 2]);
});

test('the log says whose change it is, even if their name is a word in it', () => {
  const desk = fight('Li');
  desk.one('Li').send(play.loseLife(1), 'Life: 70 → 69');
  expect(desk.log()[0]).toBe('Li · Life: 70 → 69');
});

test('an opponent copied from a player’s character does not stand in for them', () => {
  const desk = fight({ ...recruit('Ada'), from: 'ada' });
  expect(isMissing(desk.now, { side: 'party', from: 'ada' })).toBe(true);
});

test('a full encounter names its limit, and how many were left out', () => {
  const guards = (length) => Array.from({ length }, () => recruit('Guard'));
  const desk = fight(...guards(MOST_FIGHTERS - 1));
  expect(overflowOf(desk.now, 1)).toBeUndefined();
  expect(overflowOf(desk.now, 4)).toBe('An encounter holds up to 60 fighters, so 3 were left out.');
  desk.act(cast.join(guards(4)));
  expect([desk.now.fighters.length, desk.log()[0]]).toEqual([60, 'Guard 60 joined']);
});

describe('a hold', () => {
  /** Ana has trapped Bo. */
  function held(strength, die) {
    const desk = fight(recruit('Ana', { scores: { strength } }), recruit('Bo', { scores: { agility: 8 } }));
    const plan = {
      weapon: desk.one('Ana').sheet.weapons[0].key,
      situation: { manoeuvre: 'trap', noDefence: true, attackModifier: 120 },
      dice: { attack: plain(80), checks: { 'trap-weapon': die, 'trap-target': 1 } },
    };
    desk.act(rounds.attack(desk.id('Ana'), desk.id('Bo'), plan));
    const names = () => desk.all().map(({ vitals }) => (vitals.conditions ?? []).map(({ name }) => name));
    const send = (name, command) => desk.one(name).send(command(desk.one(name).vitals.conditions[0].uid));
    return { desk, names, send };
  }

  test('ends for both when the holder lets go or leaves, and Undo brings it back', () => {
    const { desk, names, send } = held(9, 5);
    expect(names()).toEqual([['Holding Bo'], ['Trapped']]);
    send('Ana', play.removeCondition);
    expect(names()).toEqual([[], []]);
    desk.undo();
    expect(names()).toEqual([['Holding Bo'], ['Trapped']]);
    desk.act(cast.remove(desk.id('Ana')));
    expect(names()).toEqual([[]]);
  });

  test('can be struggled against once a round, at −3', () => {
    const { desk, names, send } = held(10, 5);
    send('Bo', holds.struggle);
    const [, own, ownDie, theirs, theirDie] = desk
      .log()[0]
      .match(/Still trapped: (\d+) \(d10 (\d+)\) against (\d+) \(d10 (\d+)/);
    expect([own - ownDie, theirs - theirDie]).toEqual([8 - 3, 10]);
    const lines = desk.log().length;
    send('Bo', holds.struggle);
    expect([desk.log().length, names()[1]]).toEqual([lines, ['Trapped']]);
    desk.act(rounds.end(1));
    send('Bo', holds.struggle);
    expect(desk.log()[0]).toContain('Still trapped');
  });

  test('frees the holder too when the victim breaks out', () => {
    const { desk, names, send } = held(5, 9);
    desk.one('Bo').send(play.addCondition({ name: 'Oiled', to: 'agility', amount: 12 }));
    send('Bo', holds.struggle);
    expect(names()).toEqual([[], ['Oiled']]);
  });
});
