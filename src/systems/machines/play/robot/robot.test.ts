import { describe, expect, test } from 'vitest';
import { withUids } from '#core/character/uids.ts';
import { derive } from '#core/engine/derive.ts';
import { alone, fighterIn } from '#play/alone.ts';
import { apply, undo } from '#play/apply.ts';
import { attackOf } from '#play/attack/plan.ts';
import { resolveAttack } from '#play/attack/resolve.ts';
import { mostEffort } from '#play/check.ts';
import { cast } from '#play/encounter/cast.ts';
import { foesInReach } from '#play/encounter/orders.ts';
import { play } from '#play/fighter-commands.ts';
import { expose } from '#play/hazards/exposure.ts';
import { outOfAction, unconscious } from '#play/life.ts';
import { lineUps, simulate } from '#play/simulator/simulate.ts';
import { lifeLeft, shieldLeft } from '#play/standing.ts';
import { supplies } from '#play/supply-commands.ts';
import { readinessOf, roundsLeft } from '#play/weapons.ts';
import { creatureSheet } from '#systems/creatures/sheet.ts';
import { liveMachine } from '#systems/machines/play/hosting.ts';
import { SYSTEMS } from '#systems/registry.ts';
import { built, fight, replayOf } from '#testing/encounters.ts';
import { example } from '#testing/examples.ts';
import { rules } from '#testing/rules.ts';
import { robotCommands } from './commands.ts';
import { BODYWORK, robotRepairs } from './repairs.ts';
import { controlOf } from './sheet.ts';

const guard = {
  uid: 'r',
  name: 'Tin',
  frame: 'medium-frame',
  components: { 'hardened-chassis': 1, 'gimballed-joints': 3, 'robot-weapon-system': 1, 'robot-array': 2 },
  gear: [{ uid: 'gun', id: 'heavy-pistol' }],
  technology: [{ id: 'miniature-power-source' }, { uid: 'shield', id: 'personal-shield' }],
  ai: { check: 240, abilities: { attack: 60, defence: 50 } },
};
const ines = { name: 'Ines', figures: { attack: 120, defence: 110, perception: 5, piloting: 90 } };
const mech = { ...guard, frame: 'big-frame', components: { 'pilot-compartment': 1, ...guard.components }, pilot: ines };
const fileWith = (robot) => withUids(SYSTEMS, example({ id: 'owner', name: 'Ada', robots: [robot] }));

function owned(robot, vitals = {}) {
  const player = { name: 'Ada', rules, sheet: derive(rules, fileWith(robot)) };
  let [record, steps] = [{ version: 1, vitals: { machines: { r: vitals } } }, 0];
  const act = (order) =>
    (record = apply(alone(player), record, { ...order, id: String((steps += 1)), at: 0, seed: 1 }));
  const now = () => liveMachine({ ...fighterIn(record, player), send: act }, 'r');
  const total = (id) => now().sheet.values[id].total;
  return { act, now, total, send: (command) => now().send(command), said: () => record.log[0].text };
}
const gunOf = ({ sheet }) => sheet.weapons.find(({ key }) => key === 'gun');
const plain = (face) => ({ kind: 'plain', faces: [face], amount: face });
const foe = (attack) => ({
  id: 't',
  name: 'Thug',
  level: 1,
  grade: 'regular',
  size: 'medium',
  life: 100,
  initiative: 50,
  defence: 60,
  attack: 100,
  attacks: [{ name: 'Gun', range: 50, ...attack }],
});

/** By a margin of 100, which is all of the damage against no armour. */
function hit(robot, attack, checks = {}) {
  const attacker = { name: 'Thug', rules, sheet: creatureSheet(rules, foe(attack)), vitals: {} };
  const plan = { weapon: 'attack/1', situation: { noDefence: true, shieldOff: true, attackModifier: -50 } };
  return resolveAttack(attackOf(rules, plan, attacker, robot), { attack: plain(50), checks });
}

describe('a robot (R164)', () => {
  test('has its frame’s figures and its AI’s: Constitution 10 is 135 life, and Dexterity 8 adds 10', () => {
    const { total, now } = owned(guard);
    expect(['life-points', 'attack', 'defence'].map(total)).toEqual([135, 70, 50]);
    expect([controlOf(now().sheet), mostEffort(now(), { as: 'attack' })]).toEqual(['Run by its AI', 0]);
  });

  test('empties and reloads its gun with no spare clip, in its owner’s log and Undo', () => {
    const { send, now, act, said } = owned(guard);
    const full = gunOf(now()).clip.total;
    send(play.clip('gun', { loses: full, most: full }));
    expect(readinessOf(now(), gunOf(now()))).toBe('empty');
    send(supplies.reload('gun'));
    expect([roundsLeft(now(), gunOf(now())), said()]).toEqual([full, expect.stringMatching(/^Tin · /)]);
    act(undo());
    expect(roundsLeft(now(), gunOf(now()))).toBe(0);
  });

  test('is harmed by Pulse, and shut down if it fails against the damage + 40 by 60', () => {
    const robot = owned(guard).now();
    const die = 65 + 40 - 60 - robot.sheet.values['physical-resistance'].total;
    const [failed, nearly] = [die, die + 1].map((pulse) =>
      hit(robot, { damage: 65, specials: [{ id: 'pulse' }] }, { pulse }),
    );
    expect(failed.damage.lifeLost.total).toBe(65);
    expect([failed.conditions, nearly.conditions]).toMatchObject([[{ name: 'Shut down', rounds: 20 }], []]);
  });

  test('is spared by poison and vacuum, but not by acid', () => {
    const robot = owned(guard).now();
    expect(hit(robot, { damage: 20, specials: [{ id: 'poison', amount: 200 }] }).checks).toEqual([]);
    const stopped = ['vacuum', 'acid'].map((id) => {
      const hazard = rules.hazards.list.find((one) => one.id === id);
      return expose(robot, { hazard, form: hazard.forms[0], figure: 3 }).stoppedBy;
    });
    expect(stopped).toEqual(['Being a machine', undefined]);
  });

  test('does not heal, and is destroyed below 0', () => {
    const { send, now } = owned(guard, { lifeLost: 135 });
    send(play.passTime({ count: 5, period: 'day' }));
    expect([lifeLeft(now()), outOfAction(now())]).toEqual([0, undefined]);
    send(play.loseLife(1));
    expect(outOfAction(now()).label).toBe('Destroyed');
  });

  test('lives through its owner’s rounds, in which a shutdown ends', () => {
    const { act, now } = owned(guard, {
      conditions: [{ uid: 'c', name: 'Shut down', state: 'unconscious', rounds: 1 }],
    });
    expect(outOfAction(now()).label).toBe('Shut down');
    act(play.nextRound());
    expect(outOfAction(now())).toBeUndefined();
  });

  test('loses the shield whose technology is broken', () => {
    expect(shieldLeft(owned(guard).now())).toBeGreaterThan(0);
    expect(owned(guard, { technology: { broken: ['shield'] } }).now().sheet.shield).toBeUndefined();
  });
});

describe('its components (R165)', () => {
  const critical = (die, more) =>
    hit(owned(guard).now(), { damage: 100 }, { critical: die, 'critical-resistance': 1, ...more }).conditions;

  test('a critical damages the one that the die picks, and the worst shuts it down and does not kill', () => {
    const names = (conditions) => conditions.map(({ name }) => name);
    expect(names(critical(1, { 'critical-component': 3 }))).toEqual(['Critical', 'Heavy Pistol mount damaged']);
    expect(names(critical(100, { 'critical-component': 1 }))).toEqual([
      'Critical',
      'Hardened Chassis damaged',
      'Shut down',
    ]);
  });

  test('each that is damaged takes away what it gave, but no life', () => {
    const { send, now, total } = owned(guard);
    for (const key of ['gun', 'shield', 'gimballed-joints', 'hardened-chassis']) send(robotCommands.mark(key, true));
    expect(['dexterity', 'attack', 'constitution', 'life-points'].map(total)).toEqual([5, 60, 9, 135]);
    expect([readinessOf(now(), gunOf(now())), now().sheet.shield]).toEqual([undefined, undefined]);
    expect(now().sheet.components.map(({ name }) => name)).toEqual(['Miniature Power Source array damaged']);
  });

  test('a Difficult check mends one, and a Moderate one restores 20 life and what is to spare', () => {
    const { send, now, said } = owned(guard, { lifeLost: 140 });
    send(robotCommands.mark('gun', true));
    const [{ key }] = robotRepairs(now());
    send(robotCommands.repair(key, 119, 'Repair: 119'));
    expect(said()).toBe('Tin · Repair: 119. Heavy Pistol mount not repaired');
    send(robotCommands.repair(key, 120, 'Repair: 120'));
    send(robotCommands.repair(BODYWORK, 95, 'Repair: 95'));
    expect([readinessOf(now(), gunOf(now())), lifeLeft(now()), outOfAction(now())]).toEqual(['ready', 30, undefined]);
  });

  test('those that an earlier release marked are still damaged', () => {
    const { now, send } = owned(guard, { damaged: ['robot-weapon-system'] });
    expect(now().sheet.robot.damaged.map(({ key }) => key)).toEqual(['gun']);
    send(robotCommands.mark('gun', false));
    expect(now().sheet.robot.damaged).toEqual([]);
  });
});

describe('a mech (R166)', () => {
  test('rolls under its pilot, with Defence capped at Piloting, or under its AI', () => {
    const { send, total, said } = owned(mech);
    const [attack, defence] = [total('attack'), total('defence')];
    send(robotCommands.giveControls('ai'));
    expect([attack, defence, said()]).toEqual([120, 90, 'Tin · Run by its AI']);
    expect([total('attack'), total('defence')]).toEqual([65, 45]);
  });

  test('takes its owner’s wounds with their figures, and its AI takes over when they fall', () => {
    const { act, total, now } = owned({ ...mech, pilot: { owner: true } });
    const fresh = total('attack');
    act(play.addCondition({ name: 'Pain', amount: -30 }));
    expect([total('attack'), controlOf(now().sheet)]).toEqual([fresh - 30, 'Piloted by Ada']);
    act(play.addCondition({ name: 'Unconscious', state: 'unconscious' }));
    expect(controlOf(now().sheet)).toBe('Run by its AI');
  });

  test('with neither it does nothing, and cannot be given to an AI that it lacks', () => {
    const { send, now } = owned({ ...mech, ai: undefined });
    send(robotCommands.giveControls('ai'));
    expect(outOfAction(now())).toBeUndefined();
    send(robotCommands.mark('pilot-compartment', true));
    expect(outOfAction(now())).toEqual({ label: 'No pilot or AI', defends: false });
  });

  const file = fileWith({ ...mech, pilot: { owner: true } });
  const three = [
    { name: 'Ada', side: 'party', character: file },
    { name: 'Tin', side: 'party', machine: { file, uid: 'r' } },
    { name: 'Thug', side: 'opponents', creature: foe({ damage: 90 }) },
  ];

  test('keeps attacks from its pilot until its compartment is damaged', () => {
    const desk = fight(...three);
    const targets = () => foesInReach(desk.one('Thug'), desk.all()).map(({ name }) => name);
    expect(targets()).toEqual(['Tin']);
    desk.one('Tin').send(robotCommands.mark('pilot-compartment', true));
    expect([targets(), controlOf(desk.one('Tin').sheet)]).toEqual([['Ada', 'Tin'], 'Run by its AI']);
  });

  test('is piloted by whoever climbs in, and not by a pilot who has climbed out', () => {
    const desk = fight(...three, { name: 'Bo', side: 'party', character: example() });
    desk.act(cast.board(desk.id('Ada')));
    expect(controlOf(desk.one('Tin').sheet)).toBe('Run by its AI');
    desk.act(cast.board(desk.id('Bo'), desk.id('Tin')));
    expect(controlOf(desk.one('Tin').sheet)).toBe('Piloted by Bo');
  });

  test('rolls under its pilot as they now stand, and under its AI once they are out', () => {
    const desk = fight(...three);
    const attack = () => desk.one('Tin').sheet.values.attack.total;
    const fresh = attack();
    desk.one('Ada').send(play.addCondition({ name: 'Winded', amount: -20 }));
    expect(attack()).toBe(fresh - 20);
    desk.one('Ada').send(play.addCondition(unconscious('')));
    expect(controlOf(desk.one('Tin').sheet)).toBe('Run by its AI');
  });

  test('fights in the simulator, and that replays in the tracker', () => {
    const entrants = fight(...three).now.fighters.map((entry) => ({ entry, ...built(entry) }));
    expect(simulate(entrants, { from: 0, to: 20 }, 1).wins).toBeGreaterThan(0);
    for (const seed of [1, 2, 3]) {
      const [simulated, played] = replayOf(lineUps(entrants)[0], seed);
      expect(played).toEqual(simulated);
    }
  });
});
