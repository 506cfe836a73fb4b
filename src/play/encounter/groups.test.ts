import { describe, expect, test } from 'vitest';
import { play } from '#play/fighter-commands.ts';
import { inOrder, turnFrom } from '#play/initiative.ts';
import { beast, thug } from '#testing/creatures.ts';
import { fight, recruit } from '#testing/encounters.ts';
import { cast } from './cast.ts';
import { MOST_FIGHTERS } from './encounter.ts';
import { rounds } from './round.ts';
import { rowsOf } from './rows.ts';
import { stages } from './stages.ts';

const thugs = (count, more = {}) => ({ name: 'Thug', side: 'opponents', creature: thug, count, ...more });
const ada = { ...recruit('Ada'), side: 'party' };
const rows = (desk) => rowsOf(inOrder(desk.all())).map(({ name, members }) => [name, members.length]);
const names = (desk) => desk.now.fighters.map(({ name }) => name);
const next = (desk) => turnFrom(desk.all(), desk.now.turn)?.name;

/** Each row's die, in the order in which they joined. */
function begin(desk, ...dice) {
  rowsOf(desk.all()).forEach(
    ({ lead }, index) => dice[index] && desk.act(rounds.declare(lead.entry.id, 'die', dice[index])),
  );
  desk.act(rounds.start());
}

describe('a group', () => {
  test('has numbered members, and a letter if there is another of its name', () => {
    const desk = fight(thugs(2), thugs(2), thugs(1));
    expect(names(desk)).toEqual(['Thug 1', 'Thug 2', 'Thug B 1', 'Thug B 2', 'Thug 3']);
    expect(desk.log()).toEqual(['Thug × 2, Thug B × 2 and Thug 3 joined']);
  });

  test('rolls one initiative and takes one turn, without its fallen', () => {
    const desk = fight(thugs(3), ada);
    desk.one('Thug 1').send(play.loseLife(999));
    desk.act(rounds.rollAndStart());
    expect(new Set(desk.now.fighters.slice(0, 3).map(({ settled }) => settled.total)).size).toBe(1);
    expect(desk.log()[0].match(/Thug/g)).toHaveLength(1);
    desk.act(rounds.end(1));
    begin(desk, 85, 10);
    expect([desk.acting(), next(desk)]).toEqual(['Thug 2', 'Ada']);
  });

  test('keeps the turn when the one who holds it is removed or split off, who then acts after it', () => {
    const desk = fight(thugs(4), ada);
    begin(desk, 85, 10);
    desk.act(cast.remove(desk.id('Thug 1')));
    desk.act(cast.split(desk.id('Thug 2')));
    expect(rows(desk)).toEqual([
      ['Thug', 2],
      ['Thug 2', 1],
      ['Ada', 1],
    ]);
    expect([desk.acting(), next(desk)]).toEqual(['Thug 3', 'Thug 2']);
    desk.act(cast.removeRow(desk.id('Thug 4')));
    expect(desk.acting()).toBe('Thug 2');
  });

  test('grows from a lone fighter with unhurt copies, within the limit, and shrinks back to one', () => {
    const desk = fight(thugs(1), ada);
    const id = desk.id('Thug');
    desk.one('Thug').send(play.loseLife(9));
    desk.act(cast.setCount(id, 3));
    expect(desk.now.fighters.map(({ name, vitals }) => [name, vitals.lifeLost])).toEqual([
      ['Thug 1', 9],
      ['Thug 2', undefined],
      ['Thug 3', undefined],
      ['Ada', undefined],
    ]);
    desk.act(cast.setCount(id, 999));
    expect(desk.now.fighters).toHaveLength(MOST_FIGHTERS);
    desk.act(cast.setCount(id, 0));
    expect([names(desk), desk.now.fighters[0].group]).toEqual([['Thug', 'Ada'], undefined]);
  });
});

test('a reinforcement takes no part until revealed, and then rolls into the order once', () => {
  const desk = fight(ada, thugs(2, { hidden: true }));
  desk.act(rounds.declare(desk.id('Ada'), 'die', 5));
  desk.act(rounds.rollAndStart());
  expect([desk.log()[0], next(desk)]).toEqual([expect.not.stringContaining('Thug'), undefined]);
  for (const _tab of [1, 2]) desk.act(cast.reveal(desk.id('Thug 1')));
  const [own, first, second] = desk.now.fighters.map(({ settled }) => settled.total);
  expect([second, first > own, desk.acting()]).toEqual([first, true, 'Ada']);
  expect(desk.log().filter((line) => line.includes('the fight'))).toEqual([
    `Thug joined the fight with initiative ${first}, too late for this round`,
  ]);
});

test('the next round ends, rolls and starts in one step, however many tabs ask', () => {
  const desk = fight(ada, thugs(2));
  desk.act(rounds.rollAndStart());
  const before = desk.state();
  for (const _tab of [1, 2]) desk.act(rounds.next(1));
  expect([desk.now.round, desk.acting() !== undefined]).toEqual([2, true]);
  desk.undo();
  expect(desk.state()).toEqual(before);
});

test('Undo restores all that preparing, starting and ending change', () => {
  const desk = fight(thugs(3));
  desk.now.stage = 'prepared';
  const id = desk.id('Thug 1');
  const state = () => {
    const { log: _log, undo: _undo, start: _start, departed = [], ...rest } = desk.now;
    return { ...rest, departed };
  };
  const before = [
    stages.describe('name', 'Ambush'),
    stages.describe('notes', 'Behind the crates'),
    stages.describe('loot', { credits: 50 }),
    cast.setCount(id, 5),
    cast.replace(id, { creature: beast }, 'Beast'),
    cast.renameGroup(id, 'Pack'),
    cast.hide(id),
    stages.start([{ ...ada, vitals: { lifeLost: 7 } }]),
    rounds.rollAndStart(),
    cast.reveal(id),
    cast.split(id),
    cast.replace(id, { character: ada.character }),
    cast.removeRow(id),
    stages.end(),
    stages.reopen(),
  ].map((command) => {
    const was = state();
    desk.act(command);
    expect(state()).not.toEqual(was);
    return was;
  });
  expect(desk.one('Ada').vitals.lifeLost).toBe(7);
  for (const was of before.toReversed()) {
    desk.undo();
    expect(state()).toEqual(was);
  }
});
