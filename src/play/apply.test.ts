import { readFileSync } from 'node:fs';
import { freeze } from 'immer';
import { expect, test } from 'vitest';
import { derive } from '#core/engine/derive.ts';
import { plain } from '#testing/attacks.ts';
import { example } from '#testing/examples.ts';
import { rules } from '#testing/rules.ts';
import { alone, fighterIn } from './alone.ts';
import { apply, undo } from './apply.ts';
import { cast } from './encounter/cast.ts';
import { encounterSchema, readEncounter } from './encounter/encounter.ts';
import { rounds } from './encounter/round.ts';
import { stages } from './encounter/stages.ts';
import { encounterTable } from './encounter/table.ts';
import { play } from './fighter-commands.ts';
import { MOST_UNDONE, playRecord } from './play-record.ts';
import fc from 'fast-check';

const character = example({
  technology: [{ id: 'personal-shield' }],
  gear: [{ id: 'smg' }, { id: 'needler' }, { id: 'power-cell', quantity: 4 }],
});
const player = { name: 'Ada', rules, sheet: derive(rules, character) };
const [solo, fight] = [alone(player), encounterTable(() => player)];

const viaJson = (value) => JSON.parse(JSON.stringify(value));
const sample = (name) =>
  JSON.parse(readFileSync(new URL(`../documents/samples/${name}.json`, import.meta.url), 'utf8'));
const sent = (orders) => orders.map((order, at) => ({ ...order, id: `c${at}`, at, seed: at * 7919 }));
/** Frozen, so that a command which changed its input would throw. */
const after = (table, state, commands) =>
  commands.reduce((now, command) => apply(table, freeze(now, true), freeze(command, true)), state);
const undone = (table, state) => after(table, state, sent((state.undo ?? []).map(() => undo())));

const int = (min, max) => fc.integer({ min, max });
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined });
const made = (make, ...args) => fc.tuple(...args).map((values) => make(...values));
const move = fc.record({ loses: int(-30, 60), most: int(1, 120) });
const weapon = fc.constantFrom(...player.sheet.weapons.map(({ key }) => key));
const plan = fc.record({
  weapon,
  typedAttacker: fc.record({ attack: int(0, 200), damage: int(0, 90), special: fc.constantFrom('poison', 'stun') }),
  situation: fc.record({ cover: maybe(fc.constant('half')), noDefence: fc.boolean(), sameShot: fc.boolean() }),
  dice: fc.record({
    attack: int(4, 90).map(plain),
    defence: int(4, 90).map(plain),
    checks: fc.record({ critical: int(1, 100), 'critical-resistance': int(1, 100), poison: maybe(int(1, 100)) }),
  }),
});
const condition = fc.record({ name: fc.constant('Winded'), amount: int(-40, 0), rounds: maybe(int(1, 3)) });
const span = fc.record({ count: int(1, 3), period: fc.constantFrom('minute', 'hour', 'day'), active: fc.boolean() });
const hazard = fc.constantFrom(...rules.hazards.list.map(({ id }) => id));

const forFighter = fc.oneof(
  ...[play.life, play.fatigue, play.shield, play.charge].map((make) => made(make, move)),
  ...[play.attack, play.defend].map((make) => made(make, plan)),
  ...[play.nextRound, play.stabilise].map((make) => made(make)),
  made(play.roll, maybe(int(0, 2))),
  made(play.runCells, int(0, 4)),
  made(play.clip, weapon, move),
  made(play.switchBonus, fc.constant('bonus'), fc.boolean(), maybe(int(5, 10))),
  made(play.addCondition, condition),
  made(play.removeCondition, fc.constantFrom('c0-0', 'c1-0', 'c2-0')),
  made(play.passTime, span),
  made(play.expose, hazard, fc.constant(0), fc.record({ figure: int(1, 90), face: int(1, 10) })),
  made(play.revive, fc.boolean()),
  made(undo),
);
const who = fc.constantFrom('start-0', 'start-1', 'start-2');
const recruit = { name: 'Guard', side: 'opponents', character };
const forEncounter = fc.oneof(
  { weight: 4, arbitrary: made((command, fighter) => ({ ...command, fighter }), forFighter, who) },
  { weight: 2, arbitrary: made(rounds.attack, who, who, plan) },
  ...[rounds.rollTheRest, rounds.start, rounds.reopen, stages.end, stages.reopen].map((make) => made(make)),
  ...[rounds.giveTurn, cast.remove].map((make) => made(make, who)),
  made(rounds.declare, who, fc.constant('die'), maybe(int(0, 100))),
  made(rounds.end, int(1, 2)),
  made(cast.rename, who, fc.constant('Bo')),
  made(cast.join, fc.constant([recruit])),
);

const joined = { ...cast.join([recruit, recruit, recruit]), id: 'start', at: 0, seed: 0 };
const begun = { ...apply(fight, { version: 4, stage: 'running', round: 1, fighters: [] }, joined), undo: [] };

test.each([
  ['a play sheet', solo, playRecord, { version: 1, vitals: {} }, forFighter],
  ['an encounter', fight, encounterSchema, begun, forEncounter],
])('any commands for %s survive JSON, replay alike and undo to the start', (_name, table, schema, start, order) => {
  const game = ({ log: _log, undo: _undo, ...rest }) => viaJson(rest);
  let changed = 0;
  fc.assert(
    fc.property(fc.array(order, { maxLength: MOST_UNDONE, size: 'max' }).map(sent), (commands) => {
      expect(viaJson(commands)).toStrictEqual(commands);
      const end = after(table, start, commands);
      // As on another machine, which stores the game after each command.
      const replayed = viaJson(commands).reduce((now, one) => schema.parse(viaJson(apply(table, now, one))), start);
      expect(viaJson(replayed)).toEqual(viaJson(end));
      expect(game(undone(table, replayed))).toEqual(game(start));
      changed += end.undo?.length ?? 0;
    }),
    { seed: 14, numRuns: 60 },
  );
  expect(changed).toBeGreaterThan(150);
});

test('two tabs’ presses add up, and each is logged as it turned out', () => {
  const { key, clip } = player.sheet.weapons[1];
  const presses = [play.life({ loses: 5, most: 70 }), play.clip(key, { loses: 1, most: clip.total }), play.nextRound()];
  const { vitals, log } = after(solo, { version: 1, vitals: {} }, sent([...presses, ...presses]));
  expect([vitals.lifeLost, vitals.fired[key]]).toEqual([10, 2]);
  expect(log.map(({ text }) => text)).toEqual(['End of round 2', 'End of round 1']);
});

test('a roll is logged, and Undo passes over it', () => {
  const orders = [{ ...play.loseLife(5), note: 'Hurt' }, { ...play.roll(), note: 'Notice: 80' }, undo()];
  const { vitals, log } = after(solo, { version: 1, vitals: {} }, sent(orders));
  expect([vitals, log.map(({ text }) => text)]).toEqual([{}, ['Undone: Hurt', 'Notice: 80', 'Hurt']]);
});

test('a command of a system that is off does nothing', () => {
  const start = { version: 1, vitals: {} };
  expect(after(solo, start, sent([{ type: 'psionics.focus', args: [], note: 'Focused' }]))).toBe(start);
});

test('editing a condition can empty a field, and keeps what time did meanwhile', () => {
  const saved = { uid: 'a', name: 'Winded', amount: -20, rounds: 3 };
  const edit = play.changeCondition(saved, { ...saved, amount: undefined });
  const { vitals } = after(solo, { version: 1, vitals: { conditions: [saved] } }, sent([play.nextRound(), edit]));
  expect(vitals.conditions).toEqual([{ uid: 'a', name: 'Winded', rounds: 2 }]);
});

test('the frozen samples’ undo lists still lead back', () => {
  const [record, encounter] = [sample('v1-play'), readEncounter(sample('v2-encounter')).data];
  expect(undone(solo, record).vitals).toEqual(record.undo.at(-1).vitals);
  const { round, fighters } = encounter.undo.at(-1);
  const back = encounterSchema.parse(undone(fight, encounter));
  expect([back.round, back.fighters.map(({ id }) => id)]).toEqual([round, fighters.map((one) => one.id ?? one)]);
});

test('a shot that stored its target’s cover by name keeps that cover', () => {
  const record = playRecord.parse(sample('v1-shot-play'));
  const { lastShot } = record.vitals;
  expect(fighterIn(record, player).vitals.lastShot).toEqual({ ...lastShot, target: { cover: 'three-quarters' } });
});

test('a fight with remembered foes and a state opens whole', () => {
  const stored = sample('v1-fight-play');
  expect(playRecord.parse(stored)).toEqual(stored);
  expect(fighterIn(stored, player).vitals).toEqual(stored.vitals);
});
