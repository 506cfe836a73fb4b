import { readFileSync } from 'node:fs';
import { produce } from 'immer';
import { expect, test } from 'vitest';
import { withUids } from '#core/character/uids.ts';
import { derive } from '#core/engine/derive.ts';
import { apply, undo } from '#play/apply.ts';
import { cast } from '#play/encounter/cast.ts';
import { encounterSchema } from '#play/encounter/encounter.ts';
import { blankEncounter } from '#play/encounter/filing.ts';
import { stages } from '#play/encounter/stages.ts';
import { encounterTable } from '#play/encounter/table.ts';
import { play } from '#play/fighter-commands.ts';
import { supplies } from '#play/supply-commands.ts';
import { example } from '#testing/examples.ts';
import { rules } from '#testing/rules.ts';
import { afterCommand, carriedBy, joinWounds, note, restocked, stockOf, takeBack } from './carry.ts';
import { eventsOf } from './events.ts';
import { MOST_EVENTS, woundsSchema } from './record.ts';
import { spentBy } from './toll.ts';

const ada = (frags = 5) => {
  const gear = [
    { uid: 'gun', id: 'heavy-pistol' },
    { uid: 'frags', id: 'frag-grenade', quantity: frags },
  ];
  return withUids(rules.systems, example({ gear }));
};
const build = ({ character }) => ({ rules, sheet: derive(rules, character) });
const stored = (value) => JSON.parse(JSON.stringify(value));

/** A party of one, whose record goes through JSON and the schema at each change. */
function desk() {
  let [clock, character, at] = [0, ada(), 0];
  const sent = (order) => stored({ ...order, id: `c${(clock += 1)}`, at: clock, seed: 1 });
  const stock = () => stockOf(build({ character }).sheet, at);
  const it = {
    record: { version: 1, name: 'Ada', events: [] },
    change: (recipe) => void (it.record = woundsSchema.parse(stored(produce(it.record, recipe)))),
    now: () => carriedBy(it.record, stock()),
    fighter: () => ({ ...build({ character }), name: 'Ada', vitals: it.now() }),
    sendSheet: (next) => void ([character, at] = [next, (clock += 1)]),
    rest(after) {
      const { id } = sent({});
      const event = { id, at: clock, kind: 'rest', label: 'Rest', before: it.now(), after, stock: stock() };
      it.change((draft) => note(draft, event));
      return id;
    },
    start() {
      const fight = {
        now: blankEncounter(undefined, 'Fight'),
        act: (order) =>
          void (fight.now = encounterSchema.parse(stored(apply(encounterTable(build), fight.now, sent(order))))),
        do(...commands) {
          for (const command of commands) fight.act({ ...command, fighter: fight.now.fighters[0].id });
          return fight;
        },
        end() {
          fight.act(stages.end());
          for (const { event } of eventsOf('doc', fight.now, build)) it.change((draft) => note(draft, event));
          return fight;
        },
        reopen() {
          fight.act(undo());
          it.change((draft) => takeBack(draft, fight.now.start.id));
          return fight;
        },
      };
      const vitals = it.now();
      fight.act(stages.start([{ name: 'Ada', side: 'party', from: 'r', character, vitals, brought: { vitals, at } }]));
      return fight;
    },
  };
  return it;
}

const [hurt, frag] = [play.loseLife, supplies.expend('frags')];
const ail = (name, more = {}) => play.addCondition({ name, amount: -10, ...more });
const names = ({ conditions = [] }) => conditions.map(({ name }) => name);

test('wounds, shots, supplies and conditions go on to the next fight, and what lasts for a fight does not', () => {
  const party = desk();
  const passing = [ail('Psyched', { forFight: true }), ail('Trapped', { hold: { strength: 9 } }), play.runCells(0)];
  party
    .start()
    .do(hurt(20), frag, play.clip('gun', { loses: 3, most: 10 }), ail('Limp'), ...passing)
    .end();
  const { vitals } = party.start().now.fighters[0];
  expect(vitals).toMatchObject({ lifeLost: 20, used: { frags: 1 } });
  expect([names(vitals), vitals.cellsRunning]).toEqual([['Limp'], undefined]);
  expect(spentBy(party.fighter())).toEqual(['3 shots from the Heavy Pistol', '1 × Frag Grenade']);
});

test('a fight whose end is undone counts for nothing, and once when it ends again', () => {
  const party = desk();
  const first = party.start().do(hurt(20), frag).end();
  party.start().do(hurt(5)).end();
  first.reopen();
  expect(party.now()).toEqual({ lifeLost: 5 });
  first.do(hurt(1)).end().end();
  expect(party.now()).toMatchObject({ lifeLost: 26, used: { frags: 1 } });
});

test('two fights that run at once both count, and what they began with counts once', () => {
  const party = desk();
  party.start().do(hurt(10), frag, ail('Old'), ail('Cured')).end();
  const [one, other] = [party.start(), party.start()];
  const blind = ail('Blind', { kind: 'blind' });
  one.do(hurt(7), frag, ail('Cut'), blind, play.removeCondition(party.now().conditions[1].uid));
  other.do(hurt(3), frag, ail('Burnt'), blind);
  one.end();
  other.end();
  expect(party.now()).toMatchObject({ lifeLost: 20, used: { frags: 3 } });
  expect(names(party.now())).toEqual(['Old', 'Cut', 'Blind', 'Burnt']);
});

test('a newer sheet keeps the wounds, and supplies that its player has crossed off do not go twice', () => {
  const party = desk();
  party.start().do(hurt(10), frag, frag).end();
  party.sendSheet(ada(9));
  expect(party.now()).toMatchObject({ lifeLost: 10, used: { frags: 2 } });
  party.sendSheet(ada(4));
  expect(party.now().used).toEqual({ frags: 1 });
  party.sendSheet(ada(2));
  expect(party.now().used).toEqual({});
  party.start().do(frag).end();
  expect(party.now()).toMatchObject({ lifeLost: 10, used: { frags: 1 } });
});

test('a rest heals as on the play sheet, and can be taken back after a later fight', () => {
  const party = desk();
  party.start().do(hurt(40), frag).end();
  const day = { ...play.passTime({ count: 1, period: 'day' }), id: 'day', at: 0, seed: 1 };
  const rested = afterCommand(party.fighter(), day);
  expect(rested).toMatchObject({ lifeLost: 30, used: { frags: 1 } });
  const id = party.rest(restocked(rested));
  party.start().do(hurt(5)).end();
  expect([party.now().lifeLost, party.now().used]).toEqual([35, undefined]);
  party.change((draft) => takeBack(draft, id));
  expect(party.now()).toMatchObject({ lifeLost: 45, used: { frags: 1 } });
});

test('after a fresh start, an old fight that ends again brings only what is new', () => {
  const party = desk();
  const old = party.start().do(hurt(40), ail('Limp')).end();
  party.rest({});
  old.reopen();
  expect(party.now()).toEqual({});
  old.do(hurt(2)).end();
  expect(party.now()).toEqual({ lifeLost: 2 });
});

test('one who is removed from a fight keeps its wounds', () => {
  const party = desk();
  const fight = party.start().do(hurt(9));
  fight.act(cast.remove(fight.now.fighters[0].id));
  fight.act(undo());
  expect(fight.now.departed).toBeUndefined();
  fight.do(hurt(1)).act(cast.remove(fight.now.fighters[0].id));
  fight.end();
  expect(party.now().lifeLost).toBe(10);
});

test('a long campaign’s oldest events are added up, and none of them counts again', () => {
  const party = desk();
  const first = party.start().do(hurt(1)).end();
  for (let count = 2; count <= 2 * MOST_EVENTS; count += 1) party.rest({ lifeLost: count });
  first.reopen().end();
  expect(party.now().lifeLost).toBe(2 * MOST_EVENTS);
});

test('an older backup adds nothing, and another browser’s fight is added', () => {
  const party = desk();
  party.start().do(hurt(10)).end();
  const backup = party.record;
  party.start().do(hurt(4)).end();
  const elsewhere = party.record;
  party.record = backup;
  party.start().do(hurt(1)).end();
  party.change((draft) => joinWounds(draft, backup, false));
  expect(party.now().lifeLost).toBe(11);
  party.change((draft) => joinWounds(draft, elsewhere, false));
  expect(party.now().lifeLost).toBe(15);
});

test('the frozen sample opens whole', () => {
  const sample = JSON.parse(readFileSync('src/documents/samples/v1-wounds.json', 'utf8'));
  expect(woundsSchema.parse(sample)).toEqual(sample);
  expect(carriedBy(sample, sample.events[0].stock)).toMatchObject({ lifeLost: 30, used: { frags: 1 } });
});
