import { produce } from 'immer';
import { expect, test } from 'vitest';
import { encounterSchema, MOST_FIGHTERS, MOST_STEPS } from '#play/encounter/encounter.ts';
import { derive } from '#core/engine/derive.ts';
import { cellsOf } from '#play/power.ts';
import { shieldLeft } from '#play/standing.ts';
import { example } from '#testing/examples.ts';
import { rules } from '#testing/rules.ts';
import { endEncounter, isMissing, join, overflowOf, remove, rename } from '#play/encounter/cast.ts';
import { applyChange, takeBack } from '#play/encounter/changes.ts';
import { changeVitals, participant } from '#play/encounter/participant.ts';
import { declare, endRound, giveTurn, isDeclaring, reopenRound, rollTheRest, startRound } from './round.ts';

const recruit = (name, choices = {}) => ({ name, side: 'opponents', character: example(choices) });

/** Each change goes through JSON and the schema, as it does through storage. */
function fight(...recruits) {
  let steps = 0;
  const save = (recipe) => (desk.now = encounterSchema.parse(JSON.parse(JSON.stringify(produce(desk.now, recipe)))));
  const desk = {
    now: { version: 2, round: 1, fighters: [] },
    act: (change) => save((draft) => applyChange(draft, change, String((steps += 1)), steps)),
    undo: (id = desk.now.undo[0].id) => save((draft) => takeBack(draft, id, steps)),
    all: () =>
      desk.now.fighters.map((one) => participant(one, { rules, sheet: derive(rules, one.character) }, desk.act)),
    one: (name) => desk.all().find((one) => one.name === name),
    acting: () => desk.now.fighters.find(({ id }) => id === desk.now.turn)?.name,
    log: () => desk.now.log.map(({ text }) => text),
    state: () => [desk.now.round, desk.now.turn, desk.now.fighters],
    /** They act in the order in which they joined. */
    start() {
      for (const [index, one] of desk.all().entries()) desk.act(declare(one, 'die', { die: 80 - index * 10 }));
      desk.act(startRound(desk.all()));
    },
  };
  desk.act(join(recruits.map((one) => (typeof one === 'string' ? recruit(one) : one))));
  return desk;
}

const hurt = (amount) => (draft) => void (draft.lifeLost = (draft.lifeLost ?? 0) + amount);

test('every change is undone by itself, back to an empty encounter', () => {
  const desk = fight('Ada', 'Bo', 'Cy');
  const winded = (draft) => void (draft.conditions = [{ name: 'Winded', amount: -20, rounds: 1 }]);
  const changes = [
    () => declare(desk.one('Ada'), 'actions', { actions: 2 }),
    () => rollTheRest(desk.all(), () => 50),
    () => startRound(desk.all()),
    () => giveTurn(desk.one('Cy')),
    () =>
      changeVitals(
        [
          [desk.one('Ada'), hurt(5)],
          [desk.one('Bo'), winded],
        ],
        'Ada attacks Bo',
      ),
    () => rename(desk.one('Bo'), 'Bob'),
    () => remove(desk.one('Cy'), desk.all()),
    () => reopenRound(),
    () => endRound(1, desk.all()),
    () => join([recruit('Di')]),
    () => endEncounter(),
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
    expect.arrayContaining(['Ada attacks Bo', 'Undone: Ada attacks Bo', 'Undone: End of round 1']),
  );
});

test('the digits of a die are one step, and only the last steps are kept, without characters', () => {
  const desk = fight('Ada', 'Bo');
  for (const die of [4, 45]) desk.act(declare(desk.one('Ada'), 'initiative die', { die }));
  desk.undo();
  expect(desk.one('Ada').entry.die).toBeUndefined();
  const ada = desk.one('Ada');
  for (let tap = 0; tap <= MOST_STEPS; tap += 1) desk.act(changeVitals([[ada, hurt(1)]]));
  expect(desk.now.undo).toHaveLength(MOST_STEPS);
  expect(JSON.stringify(desk.now.undo)).not.toContain('character');
});

test('what two tabs both do happens once', () => {
  const desk = fight({ ...recruit('Ada'), side: 'party', from: 'ada' }, 'Bo');
  desk.start();
  const twice = [
    join([{ ...recruit('Ada'), side: 'party', from: 'ada' }]),
    startRound(desk.all()),
    endRound(1, desk.all()),
    remove(desk.one('Bo'), desk.all()),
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
  desk.act(remove(bo, desk.all()));
  const before = desk.now;
  for (const change of [
    changeVitals(
      [
        [ada, hurt(1)],
        [bo, hurt(9)],
      ],
      'A hit',
    ),
    rename(bo, 'Bob'),
    giveTurn(bo),
  ])
    desk.act(change);
  expect(desk.now).toEqual(before);
});

test('a round’s end keeps a wound that another tab gave meanwhile', () => {
  const desk = fight('Ada');
  const end = endRound(1, desk.all());
  desk.one('Ada').change(hurt(7), 'Life');
  desk.act(end);
  expect(desk.one('Ada').vitals.lifeLost).toBe(7);
});

test('removing whoever acts passes the turn on, and after the last to nobody', () => {
  const desk = fight('Ada', 'Bo', 'Cy');
  desk.start();
  desk.act(remove(desk.one('Ada'), desk.all()));
  expect(desk.acting()).toBe('Bo');
  desk.act(giveTurn(desk.one('Cy')));
  desk.act(remove(desk.one('Cy'), desk.all()));
  expect([desk.acting(), isDeclaring(desk.now), desk.now.round]).toEqual([undefined, false, 1]);
  desk.undo();
  expect(desk.acting()).toBe('Cy');
});

test('the unconscious take no turn, whether they fall before the round or in it', () => {
  const desk = fight('Ada', 'Bo', 'Cy', 'Di');
  const knockOut = (draft) => void (draft.conditions = [{ name: 'Out cold', state: 'unconscious' }]);
  desk.one('Ada').change(knockOut);
  desk.start();
  expect([desk.acting(), desk.one('Ada').entry.settled]).toEqual(['Bo', undefined]);
  desk.one('Cy').change(knockOut);
  desk.act(remove(desk.one('Bo'), desk.all()));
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
  desk.one('Ada').change((draft) => void (draft.shieldLost = life.total));
  for (const round of [1, 2]) desk.act(endRound(round, desk.all()));
  expect([needed, shieldLeft(desk.one('Ada')), cellsOf(desk.one('Ada')).left]).toEqual([
    1,
    regeneration.total,
    total - 2,
  ]);
  desk.one('Ada').change((draft) => void (draft.cellsRunning = 0));
  desk.act(endRound(3, desk.all()));
  expect([shieldLeft(desk.one('Ada')), cellsOf(desk.one('Ada')).left]).toEqual([regeneration.total, total - 2]);
});

test('the log says whose change it is, even if their name is a word in it', () => {
  const desk = fight('Li');
  desk.one('Li').change(hurt(1), 'Life: 70 → 69');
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
  desk.act(join(guards(4)));
  expect([desk.now.fighters.length, desk.log()[0]]).toEqual([60, 'Guard 60 joined']);
});
