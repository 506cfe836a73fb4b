import { describe, expect, test } from 'vitest';
import { notesOf } from '#play/attack/volley.ts';
import { play } from '#play/fighter-commands.ts';
import { supplies } from '#play/supply-commands.ts';
import { thug } from '#testing/creatures.ts';
import { built, fight } from '#testing/encounters.ts';
import { cast } from './cast.ts';
import { attacksLeft, ordersOf } from './orders.ts';
import { rounds } from './round.ts';
import { rowsOf } from './rows.ts';
import { encounterTable } from './table.ts';
import { foresee, turns } from './turn.ts';

const foes = (count, figures = {}) => ({ name: 'Thug', side: 'opponents', creature: { ...thug, ...figures }, count });
const hero = (name, figures = {}) => ({ name, side: 'party', creature: { ...thug, life: 5000, ...figures } });
const SURE = { attack: 900, attacks: [{ name: 'Claws', damage: 100 }] };
const rowOf = (desk) => rowsOf(desk.all()).find(({ name }) => name === 'Thug');

/** Takes the thugs' turn, and returns what the screen was shown. */
function take(desk, { orders, waits, ...more } = {}) {
  const row = rowOf(desk);
  const turn = {
    row: row.id,
    round: desk.now.round,
    seed: 7,
    orders: { ...ordersOf(row, desk.all()), ...orders },
    ...more,
  };
  const builds = new Map(desk.now.fighters.map((entry) => [entry.id, built(entry)]));
  const { deeds, waiting } = foresee(encounterTable(built), builds, desk.now, turn, waits);
  if (!waiting) desk.act(turns.take(turn));
  const struck = deeds.flatMap(({ volley = [] }) => volley);
  return {
    waiting,
    struck,
    targets: struck.map(({ attack }) => attack.defender.name),
    said: deeds.flatMap(({ text = [] }) => text),
    lines: (side, label) =>
      struck.map(({ outcome }) => outcome[side].lines.find((line) => line.label === label)?.amount ?? 0),
  };
}

test('a group’s attacks are shared out, wear down each defence, and are one step that the screen foresaw', () => {
  const desk = fight(hero('Ada'), hero('Bo'), foes(5));
  const [before, steps] = [desk.state(), desk.now.undo.length];
  const { targets, struck, lines } = take(desk);
  expect(targets).toEqual(['Ada', 'Ada', 'Ada', 'Bo', 'Bo']);
  expect(lines('defence', 'Repeated defence')).toEqual([0, -30, -50, 0, -30]);
  expect(desk.log().slice(0, 5).toReversed()).toEqual(notesOf(struck));
  expect([desk.now.undo.length, desk.now.undo[0].label]).toEqual([steps + 1, 'Thug attacks Ada and Bo']);
  expect(JSON.stringify(desk.now.undo[0])).not.toContain('"creature"');
  desk.undo();
  expect(desk.state()).toEqual(before);
});

test('it is taken once a round unless asked again, and not in a later round', () => {
  const desk = fight(hero('Ada'), foes(2));
  take(desk);
  const once = desk.now;
  take(desk);
  take(desk, { isAgain: true, round: 0 });
  expect(desk.now).toEqual(once);
  expect(take(desk, { isAgain: true }).targets).toHaveLength(2);
  desk.act(rounds.end(1));
  expect(attacksLeft(rowOf(desk), ordersOf(rowOf(desk), desk.all()))).toBe(2);
});

test('the fallen do not attack, nor one who has attacked in the full dialog', () => {
  const desk = fight(hero('Ada'), foes(3));
  desk.one('Thug 1').send(play.loseLife(999));
  const dice = { attack: { kind: 'plain', faces: [50], amount: 50 } };
  desk.act(
    rounds.attack(desk.id('Thug 2'), desk.id('Ada'), { weapon: 'attack/1', situation: { noDefence: true }, dice }),
  );
  expect(take(desk).struck.map(({ attack }) => attack.attacker.name)).toEqual(['Thug 3']);
});

test('a target who falls is left alone, and with nobody standing the rest keep their attacks', () => {
  const desk = fight(
    hero('Ada', { life: 10 }),
    hero('Bo', { life: 10 }),
    { ...hero('Cy'), hidden: true },
    foes(4, SURE),
  );
  expect(take(desk, { orders: { targets: [desk.id('Bo')] } }).targets).toEqual(['Bo', 'Ada']);
  expect(desk.now.fighters.map(({ attacksMade }) => attacksMade).slice(3)).toEqual([1, 1, undefined, undefined]);
});

test.each([
  ['a creature’s own are free', { attacksPerRound: 4 }, 0],
  ['extra ones cost, up to what the weapon allows', { attack: 300 }, -75],
])('several attacks a round: %s, and a changed target costs once', (_name, figures, penalty) => {
  const desk = fight(hero('Ada'), hero('Bo'), foes(1, { ...figures, attacks: [{ name: 'Claws' }] }));
  const { targets, lines } = take(desk, { orders: { targets: [desk.id('Ada'), desk.id('Bo')], extraAttacks: 9 } });
  expect(targets).toEqual(['Ada', 'Ada', 'Bo', 'Bo']);
  expect(lines('attack', 'Extra attacks')).toEqual([penalty, penalty, penalty, penalty]);
  const { changedTarget } = desk.one('Ada').rules.tables.combat;
  expect(lines('attack', 'Changed target')).toEqual([0, 0, changedTarget, changedTarget]);
});

test('one who is prone stands up only with an action to spare', () => {
  const desk = fight(hero('Ada'), foes(1));
  desk.one('Thug').send(play.enterState('prone'));
  expect(take(desk).lines('attack', 'Prone')).toEqual([-30]);
  desk.undo();
  desk.act(rounds.declare(desk.id('Thug'), 'actions', 2));
  const { said, lines } = take(desk);
  expect([said, lines('attack', 'Prone')]).toEqual([['Stands up'], [0]]);
});

test('forced checks are rolled', () => {
  const desk = fight(hero('Ada', { life: 1500 }), foes(1, SURE));
  desk.one('Ada').send(play.loseLife(1000));
  const [{ outcome }] = take(desk).struck;
  expect(outcome.checks.map(({ name, result }) => [name, !!result])).toContainEqual([
    expect.stringMatching(/Critical/),
    true,
  ]);
});

describe('a gun', () => {
  function emptied(weapon, ...others) {
    const desk = fight(hero('Ada'), foes(1, { attacks: [{ weapon }, ...others] }));
    const { key, clip, reload } = desk.one('Thug').sheet.weapons[1];
    desk.one('Thug').send(play.clip(key, { loses: clip.total, most: clip.total }));
    return { desk, key, actions: reload.total };
  }

  test('that is empty takes its actions to reload, over as many rounds as it needs', () => {
    const { desk, actions } = emptied('assault-rifle');
    expect(actions).toBeGreaterThan(1);
    for (let round = 1; round <= actions; round += 1) {
      const { targets, said } = take(desk);
      expect([targets, said]).toEqual([[], [expect.stringMatching(round < actions ? /is empty/ : /^Reloads/)]]);
      expect(take(desk).said).toEqual([]);
      desk.act(rounds.end(round));
    }
    expect(take(desk).targets).toEqual(['Ada']);
  });

  test('that was reloaded from its card leaves no head start on the next reload', () => {
    const { desk, key } = emptied('assault-rifle');
    const { said } = take(desk);
    desk.act(rounds.end(1));
    desk.one('Thug').send(supplies.reload(key));
    expect(take(desk).targets).toEqual(['Ada']);
    desk.act(rounds.end(2));
    const most = desk.one('Thug').sheet.weapons[1].clip.total;
    desk.one('Thug').send(play.clip(key, { loses: most, most }));
    expect(take(desk).said).toEqual(said);
  });

  test('is reloaded and fired by one who declared an action more', () => {
    const { desk, key, actions } = emptied('light-pistol');
    desk.act(rounds.declare(desk.id('Thug'), 'actions', actions + 1));
    expect([take(desk).targets, desk.one('Thug').vitals.fired[key]]).toEqual([['Ada'], 1]);
  });

  test.each([
    [[{ name: 'Knife' }], ['Knife'], []],
    [[], [], ['Cannot attack. Jam. Clear it.']],
  ])('that has jammed gives way to another weapon, but not to bare hands', (others, used, words) => {
    const { desk, key } = emptied('light-pistol', ...others);
    desk.one('Thug').send(play.addCondition({ name: 'Jam', note: 'Clear it.', weapon: key }));
    const { struck, said } = take(desk);
    expect([struck.map(({ attack }) => attack.weapon.name), said]).toEqual([used, words]);
  });
});

test('a blast can catch all the targets with one die and one grenade', () => {
  const desk = fight(hero('Ada'), hero('Bo'), foes(1, { attacks: [{ weapon: 'frag-grenade', quantity: 1 }] }));
  const { struck, targets } = take(desk, { orders: { targets: [desk.id('Ada'), desk.id('Bo')], catchesAll: true } });
  expect([targets, struck[1].outcome.attack.total]).toEqual([['Ada', 'Bo'], struck[0].outcome.attack.total]);
  desk.act(rounds.end(1));
  expect(take(desk).said).toEqual([expect.stringMatching(/^Cannot attack\. No .* is left/)]);
});

test('players’ own defence dice are asked for one at a time, and nothing changes until the last', () => {
  const desk = fight(hero('Ada'), foes(2));
  const before = desk.now;
  const first = take(desk, { waits: true, defences: [[41]] });
  expect([first.waiting.attack.attacker.name, desk.now]).toEqual(['Thug 2', before]);
  const { struck } = take(desk, { waits: true, defences: [[41], [42]] });
  expect(struck.map(({ outcome }) => outcome.defenceDie.amount)).toEqual([41, 42]);
  expect(struck[0].outcome.attack).toEqual(first.struck[0].outcome.attack);
  expect(desk.log().slice(0, 2).toReversed()).toEqual(notesOf(struck));
});

describe('orders', () => {
  const targetsOf = (desk) => ordersOf(rowOf(desk), desk.all()).targets;

  test('are kept for the next round, cover included, until their targets are gone', () => {
    const desk = fight(hero('Ada'), hero('Bo'), foes(2));
    const [ada, bo] = [desk.id('Ada'), desk.id('Bo')];
    const { id } = desk.one('Ada').rules.tables.combat.cover[1];
    take(desk, { orders: { targets: [bo], cover: { [bo]: id } } });
    desk.act(rounds.end(1));
    expect(take(desk).struck.map(({ plan }) => [plan.target, plan.situation.cover])).toEqual([
      [bo, id],
      [bo, id],
    ]);
    desk.act(cast.remove(bo));
    expect(targetsOf(desk)).toEqual([ada]);
  });

  test.each([1, 2])('keep a modifier for a row of %i, but never a called shot', (count) => {
    const desk = fight(hero('Ada'), foes(count));
    const memo = { target: desk.id('Ada'), lasting: { 'called-shot': ['head'] }, theirs: {}, own: {} };
    rowOf(desk).lead.send(play.prepare([memo], 'Ada'));
    expect(take(desk, { orders: { modifier: -20 } }).lines('attack', 'Called shot')[0]).toBe(0);
    desk.act(rounds.end(1));
    expect(take(desk).lines('attack', 'Other')).toEqual(Array.from({ length: count }, () => -20));
  });

  test('of a lone foe start with whoever attacked them, or else with one whom the others leave alone', () => {
    const desk = fight(hero('Ada'), hero('Bo'), hero('Cy'), foes(1), { ...foes(1), name: 'Boss' });
    const aimAt = (name, target) =>
      desk.one(name).send(play.prepare([{ target: desk.id(target), lasting: {}, theirs: {}, own: {} }], target));
    aimAt('Boss', 'Ada');
    expect(targetsOf(desk)).toEqual([desk.id('Bo')]);
    aimAt('Cy', 'Thug');
    expect(targetsOf(desk)).toEqual([desk.id('Cy')]);
  });
});
