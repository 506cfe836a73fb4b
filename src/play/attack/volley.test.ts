import { describe, expect, test } from 'vitest';
import { seededDice } from '#core/engine/dice.ts';
import { alone, fighterIn } from '#play/alone.ts';
import { apply, undo } from '#play/apply.ts';
import { cast } from '#play/encounter/cast.ts';
import { encounterSchema } from '#play/encounter/encounter.ts';
import { rounds } from '#play/encounter/round.ts';
import { encounterTable } from '#play/encounter/table.ts';
import { play } from '#play/fighter-commands.ts';
import { playRecord } from '#play/play-record.ts';
import { fighter, plain } from '#testing/attacks.ts';
import { attackAbility } from './abilities.ts';
import { choicesFor } from './choices.ts';
import { incomingHit } from './incoming.ts';
import { memoOf, ownPicks, picksFor } from './memory.ts';
import { oddsOfAttack } from './odds.ts';
import { picksOf, situationWith, tidied } from './picks.ts';
import { diceOf } from './rolling.ts';
import { aimed, volleyOf } from './volley.ts';
import mara from '#documents/samples/v1-mara-voss.json';

const player = fighter({ gear: [{ id: 'smg' }, { id: 'heavy-pistol' }] });
const { rules, sheet } = player;
const [smg, pistol] = ['smg', 'heavy-pistol'].map((id) => sheet.weapons.find((one) => one.id === id).key);

let count = 0;
const sent = (command) => ({ ...command, id: `c${(count += 1)}`, at: 0, seed: count });
/** The record goes through JSON and the schema, as it does through a reload. */
function played(...commands) {
  const record = commands.reduce(
    (was, command) => playRecord.parse(JSON.parse(JSON.stringify(apply(alone(player), was, sent(command))))),
    { version: 1, vitals: {} },
  );
  return { ...fighterIn(record, player), log: (record.log ?? []).map(({ text }) => text) };
}

const shot = (situation = {}, more = {}) => ({
  weapon: smg,
  target: '1',
  situation,
  dice: { attack: plain(50) },
  ...more,
});
const attackFor = (situation, weapon = smg, who = player) => aimed(rules, { weapon, situation }, who).attack;
function recalled(who, target = '1', weapon = smg) {
  const situation = situationWith(attackFor({}, weapon, who), {
    ...ownPicks(who.vitals),
    ...picksFor(who.vitals, target),
  });
  return JSON.parse(JSON.stringify(situation));
}

describe('a player who does not know the foe', () => {
  test('gets a total and the damage, and spends the shot', () => {
    const total = attackAbility(attackFor({})).total + 50;
    const { log, vitals } = played(play.attack(shot()));
    expect(log[0]).toMatch(`attacks Foe 1: ${total}. 45 Thrust damage`);
    expect(vitals.fired).toEqual({ [smg]: 1 });
  });

  test('calls out a burst or a sweep only when they fired one', () => {
    const calls = [{}, { fire: 'burst', radius: 2 }, { fire: 'automatic' }].map(
      (situation) => played(play.attack(shot(situation))).log[0].split('Weapon Strength 9')[1],
    );
    expect(calls).toEqual(['.', ', Burst 2 m.', ', Full automatic 5 m.']);
  });

  test('has a gun that can still fail', () => {
    const dice = { attack: { kind: 'fumble', faces: [1, 100], amount: -99 } };
    const { log, vitals } = played(play.attack(shot({ fire: 'burst' }, { dice }), [shot({}, { target: '2' })]));
    expect(log[0]).not.toMatch(/damage|Foe 2/);
    expect([vitals.fired, vitals.conditions[0].weapon]).toEqual([undefined, smg]);
  });
});

describe('R110: what is remembered', () => {
  const chosen = { cover: 'half', band: 1, calledShot: 'head', aim: 2, fatigue: 1, moving: 'fast' };

  test('every choice survives as a pick', () => {
    const attack = attackFor({});
    for (const { change, id } of choicesFor(attack).flatMap(({ choices }) => choices.filter((one) => !one.isOn))) {
      const picked = attackFor(change);
      const again = attackFor(situationWith(attack, tidied(picksOf(picked))));
      expect(picksOf(again), id).toEqual(picksOf(picked));
      expect(attackAbility(again).total, id).toBe(attackAbility(picked).total);
    }
  });

  test('aim and fatigue go with the shot, movement with the round, and the rest with a rest', () => {
    const attack = play.attack(shot(chosen));
    const lasting = { cover: 'half', band: 1, calledShot: 'head' };
    expect(recalled(played(attack))).toEqual({ ...lasting, moving: 'fast' });
    expect(recalled(played(attack), '2')).toEqual({ moving: 'fast' });
    expect(recalled(played(attack, play.nextRound()))).toEqual(lasting);
    expect(recalled(played(attack, play.passTime({ count: 1, period: 'hour' })))).toEqual({});
    expect(recalled(played(attack, undo()))).toEqual({});
  });

  test('aim is kept from round to round, until a shot at anyone', () => {
    const aiming = [play.prepare(memoOf(aimed(rules, shot({ aim: 2 }), player)), 'Foe 1'), play.nextRound()];
    expect(recalled(played(...aiming))).toEqual({ aim: 2 });
    expect(recalled(played(...aiming, play.attack(shot({}, { target: '2' }))))).toEqual({});
  });

  test('another weapon takes what it can use, and leaves the rest for later', () => {
    const burst = play.attack(shot({ fire: 'burst', radius: 3, cover: 'half' }));
    expect(recalled(played(burst), '1', pistol)).toEqual({ cover: 'half' });
    const punch = play.attack(shot({}, { weapon: sheet.weapons[0].key }));
    expect(recalled(played(burst, punch))).toEqual({ fire: 'burst', radius: 3, cover: 'half' });
  });

  test('picks that mean nothing count for nothing', () => {
    const picks = { cover: ['tank'], aim: 7, 'attacker-states': ['x'], nonsense: ['half'], metres: ['far'] };
    expect(situationWith(attackFor({}), picks)).toEqual({});
  });

  test('a foe who is typed in keeps their figures, less the life that they lost', () => {
    const typedDefender = { defence: 0, 'life-points': 500 };
    const { vitals, log } = played(
      play.attack(shot({}, { typedDefender, dice: { attack: plain(200), defence: plain(10) } })),
    );
    expect(vitals.foes[0].figures).toEqual({ defence: 0, 'life-points': 500 - log[0].match(/(\d+) life points/)[1] });
  });
});

describe('an area', () => {
  const table = encounterTable(() => ({ rules, sheet }));
  const recruit = { name: 'Guard', side: 'opponents', character: mara };
  const begun = apply(
    table,
    { version: 4, stage: 'running', round: 1, fighters: [] },
    sent(cast.join([recruit, recruit, recruit, recruit])),
  );
  const [a, b, c, d] = begun.fighters.map(({ id }) => id);
  const at = (target, situation = {}) => shot(situation, { target, dice: { attack: plain(300), defence: plain(10) } });

  test('is one roll, one shot and one undo, with each target’s own cover', () => {
    const others = [{ ...at(c, { cover: 'half' }), dice: { attack: plain(5), defence: plain(10) } }, at('gone'), at(d)];
    const after = apply(table, begun, sent(rounds.attack(a, b, at(b, { fire: 'burst' }), others)));
    const totals = after.log.slice(0, 3).map(({ text }) => Number(text.match(/, (\d+) against/)[1]));
    expect(totals.map((total) => total - totals[2])).toEqual([0, -40, 0]);
    expect(after.fighters.map(({ vitals }) => [vitals.fired?.[smg], vitals.defences, vitals.lifeLost > 0])).toEqual([
      [1, undefined, false],
      ...[b, c, d].map(() => [undefined, 1, true]),
    ]);
    expect(encounterSchema.safeParse(after).success).toBe(true);
    expect(apply(table, after, sent(undo())).fighters).toEqual(begun.fighters);
  });

  test('has the same odds against two who are alike', () => {
    const plans = [{ fire: 'burst' }, {}].map((situation) => ({
      weapon: smg,
      situation,
      typedDefender: { defence: 20 },
    }));
    const [first, second] = volleyOf(player, plans).map(({ attack }) => oddsOfAttack(attack));
    expect([second.hit, second.damage]).toEqual([first.hit, first.damage]);
  });
});

test('forced checks are rolled with the attack, and typed dice stand', () => {
  const typedDefender = { defence: 0, 'life-points': 20, 'physical-resistance': 0, strength: 3 };
  const plan = { weapon: pistol, situation: {}, typedDefender };
  const typed = { attack: [100, 100], defence: [10], checks: { critical: 77 } };
  const dice = diceOf(aimed(rules, plan, player), typed, seededDice(1));
  const { checks } = aimed(rules, { ...plan, dice }, player).outcome;
  expect([dice.attack.amount, dice.checks.critical]).toEqual([200, 77]);
  expect(checks.length).toBeGreaterThan(1);
  expect(checks.filter(({ result }) => !result)).toEqual([]);
});

describe('Defend', () => {
  const defence = sheet.values.defence.total + 40;
  const against = (margin) =>
    play.defend({
      target: 'attacker',
      typedAttacker: { total: defence + margin },
      situation: {},
      dice: { defence: plain(40) },
    });
  const damage = { typedAttacker: { damage: 20, type: 'cut' }, situation: {} };

  test('a miss needs only their total', () => {
    const { vitals } = played(against(0));
    expect([vitals.defences, vitals.incoming]).toEqual([1, undefined]);
  });

  test('a hit waits for its damage with both totals as they were, and cannot be rolled again', () => {
    const winded = play.addCondition({ name: 'Winded', amount: -50 });
    const waiting = played(against(100), against(0), winded);
    expect([waiting.vitals.defences, waiting.vitals.lifeLost]).toEqual([1, undefined]);
    expect(waiting.log[1]).toMatch('A hit');
    expect(incomingHit(waiting, damage).outcome.margin).toBe(100);
  });

  test('a check that was rolled with the defence is not rolled again with the damage', () => {
    const dice = { defence: plain(40), checks: { stun: 12 } };
    const waiting = played(play.defend({ typedAttacker: { total: 500, special: 'stun' }, situation: {}, dice }));
    expect(incomingHit(waiting, damage).plan.dice.checks).toEqual({ stun: 12 });
  });

  test('a hit is taken once, and counts as one defence', () => {
    const { vitals } = played(against(100), play.takeHit(damage), play.takeHit(damage));
    expect(vitals).toMatchObject({ lifeLost: 20, defences: 1, takingFire: 1, lastHit: { damage: 20, type: 'cut' } });
    expect(vitals.incoming).toBeUndefined();
  });
});
