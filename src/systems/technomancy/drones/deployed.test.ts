import { expect, test } from 'vitest';
import { withUids } from '#core/character/uids.ts';
import { derive } from '#core/engine/derive.ts';
import { attackOf } from '#play/attack/plan.ts';
import { resolveAttack } from '#play/attack/resolve.ts';
import { preparedCopy } from '#play/encounter/aftermath.ts';
import { builtFrom } from '#play/encounter/build.ts';
import { cast } from '#play/encounter/cast.ts';
import { rounds } from '#play/encounter/round.ts';
import { strikes } from '#play/encounter/strike.ts';
import { play } from '#play/fighter-commands.ts';
import { canAct, initiativeOf } from '#play/initiative.ts';
import { outOfAction } from '#play/life.ts';
import { lineUps, simulate } from '#play/simulator/simulate.ts';
import { lifeLeft, shieldLeft } from '#play/standing.ts';
import { roundsLeft, statusOf } from '#play/weapons.ts';
import { SYSTEMS } from '#systems/registry.ts';
import { stateOf } from '#systems/technomancy/stored.ts';
import { fightUnder, replayOf } from '#testing/encounters.ts';
import { example } from '#testing/examples.ts';
import { moduleRules as rules } from '#testing/modules.ts';
import { dronePlay } from './play.ts';

const KEY = 'd/0';
const technomancy = { on: true, techniques: [{ id: 'drones' }], drones: [{ id: 'drone-3', uid: 'd', name: 'Wasp' }] };
const ada = { name: 'Ada', side: 'party', character: withUids(SYSTEMS, example({ modules: { technomancy } })) };
const thug = {
  name: 'Thug',
  side: 'opponents',
  creature: {
    id: 't',
    name: 'Thug',
    level: 1,
    grade: 'regular',
    size: 'medium',
    life: 120,
    initiative: 50,
    attack: 100,
    defence: 60,
    attacks: [{ name: 'Gun', damage: 100, range: 50 }],
  },
};
const known = new WeakMap();
const sheetOf = (file) => known.get(file) ?? known.set(file, derive(rules, file)).get(file);
const built = (entry) => builtFrom(entry, [], { rulesFor: () => rules, sheetOf });
const recorded = (now) => ({ modules: { technomancy: { drones: { [KEY]: now } } } });
const plain = (face) => ({ kind: 'plain', faces: [face], amount: face });

function out(stance = 'autonomous', mode = 'attack') {
  const desk = fightUnder(built, [{ ...ada, vitals: recorded({ mode }) }, thug]);
  desk.one('Ada').send(dronePlay.order(KEY, stance));
  return desk;
}
const names = (desk) => desk.all().map(({ name }) => name);
const record = (desk) => stateOf(desk.one('Ada').vitals).drones[KEY];
const pools = (desk) => [lifeLeft(desk.one('Wasp')), shieldLeft(desk.one('Wasp'))];
const gunOf = ({ sheet }) => sheet.weapons.find(({ name }) => name.endsWith('Machine pistol'));

function shoot(desk, total) {
  const plan = { weapon: 'attack/1', situation: { attackModifier: total - 150 }, dice: { attack: plain(50) } };
  desk.act(rounds.attack(desk.id('Thug'), desk.id('Wasp'), plan));
}

test('a Drone III has the bridged figures, and does not roll to defend', () => {
  const desk = out();
  const [wasp, foe] = [desk.one('Wasp'), desk.one('Thug')];
  expect([names(desk), pools(desk), initiativeOf(wasp).total]).toEqual([['Ada', 'Wasp', 'Thug'], [75, 250], 15]);
  const attack = attackOf(rules, { weapon: 'attack/1', situation: {} }, foe, wasp);
  const { defence, defenceDie } = resolveAttack(attack, { attack: plain(50) });
  expect([defence.total, defenceDie, attack.defender.armour('cut').at]).toEqual([140, undefined, 3]);
});

test('a hit on its row is in its owner’s record, and one on the card shows on its row', () => {
  const desk = out();
  // A margin of 100 against AT 3 is 70%.
  shoot(desk, 240);
  expect([pools(desk), record(desk)]).toMatchObject([[75, 180], { shieldLost: 70, shieldIn: 3 }]);
  desk.one('Ada').send(dronePlay.takeHit(KEY, 190, false));
  expect([pools(desk), outOfAction(desk.one('Wasp')).label]).toEqual([[65, 0], 'Retreating']);
  desk.undo();
  desk.undo();
  expect([pools(desk), record(desk).shieldLost]).toEqual([[75, 250], undefined]);
});

test('its shield refills after three quiet rounds, on its row too', () => {
  const desk = out();
  shoot(desk, 240);
  for (const round of [1, 2, 3]) desk.act(rounds.end(round));
  expect(pools(desk)).toEqual([75, 180]);
  desk.act(rounds.end(4));
  expect(pools(desk)).toEqual([75, 250]);
});

test('shot down, it keeps its row until it is repaired', () => {
  const desk = out();
  shoot(desk, 600);
  expect([pools(desk), outOfAction(desk.one('Wasp')).label, record(desk).lifeLost]).toEqual([[0, 0], 'Shot down', 75]);
  desk.one('Ada').send(dronePlay.repair(KEY, 10, false));
  expect(names(desk)).toEqual(['Ada', 'Thug']);
});

test('left to itself it fires from its own row, unrolled, out of the same clip', () => {
  const desk = out();
  const gun = gunOf(desk.one('Wasp'));
  expect(statusOf(desk.one('Ada'), gunOf(desk.one('Ada'))).locks).toEqual([expect.stringContaining('its own row')]);
  desk.act(strikes.make(desk.id('Wasp'), desk.id('Thug'), gun.key));
  expect(desk.log()[0]).toMatch(/^Wasp \(Machine pistol\) attacks Thug, 120 against/);
  expect(['Ada', 'Wasp'].map((name) => roundsLeft(desk.one(name), gun))).toEqual([39, 39]);
});

test('guided, it has no turn, and a shutdown on its row stops its owner’s attacks with it', () => {
  const desk = out('active');
  const locks = () => statusOf(desk.one('Ada'), gunOf(desk.one('Ada'))).locks;
  expect([canAct(desk.one('Wasp')), locks()]).toEqual([false, []]);
  desk.one('Wasp').send(play.addCondition({ name: 'Shut down', state: 'unconscious', rounds: 1 }));
  expect(locks()).toEqual(['Wasp cannot act: Shut down.']);
  desk.act(rounds.end(1));
  expect(locks()).toEqual([]);
});

test('on standby it only returns fire, and a Guardian is 20 slower', () => {
  const desk = out('standby');
  expect(canAct(desk.one('Wasp'))).toBe(false);
  shoot(desk, 100);
  expect(canAct(desk.one('Wasp'))).toBe(true);
  expect(initiativeOf(out('autonomous', 'guardian').one('Wasp')).total).toBe(-5);
});

test.each([
  ['it is stowed', (desk) => desk.one('Ada').send(dronePlay.order(KEY, 'stowed')), ['Ada', 'Thug']],
  ['its row is removed', (desk) => desk.act(cast.removeRow(desk.id('Wasp'))), ['Ada', 'Thug']],
  ['its owner leaves', (desk) => desk.act(cast.remove(desk.id('Ada'))), ['Thug']],
])('it leaves when %s, and Undo brings it back', (_when, leave, left) => {
  const desk = out();
  shoot(desk, 240);
  leave(desk);
  desk.act(rounds.rollTheRest());
  expect([names(desk), (desk.now.departed ?? []).some(({ deployed }) => deployed)]).toEqual([left, false]);
  desk.undo();
  desk.undo();
  expect([pools(desk), record(desk).stance]).toEqual([[75, 180], 'autonomous']);
});

test('one that is out joins with its owner, and is no part of a prepared copy', () => {
  const desk = fightUnder(built, [thug]);
  desk.act(cast.join([{ ...ada, vitals: recorded({ stance: 'standby', lifeLost: 5 }) }]));
  expect(pools(desk)).toEqual([70, 250]);
  expect(preparedCopy(desk.now, '').fighters.map(({ name }) => name)).toEqual(['Thug', 'Ada']);
});

const entrantsWith = (now) =>
  [{ ...ada, vitals: recorded(now) }, thug].map((one, at) => ({
    entry: { vitals: {}, ...one, id: String(at) },
    ...built(one),
  }));

test('in the simulator it helps its side, and is not counted among the party', () => {
  const [stowed, armed] = [{}, { stance: 'autonomous', mode: 'attack' }].map((now) =>
    simulate(entrantsWith(now), { from: 0, to: 60 }, 1),
  );
  expect(armed.wins).toBeGreaterThan(stowed.wins);
  expect(armed.members.map(({ name }) => name)).toEqual(['Ada']);
});

test.each(['active', 'standby', 'autonomous'])('a simulated fight with one on %s replays in the tracker', (stance) => {
  const [order] = lineUps(entrantsWith({ stance, mode: 'attack' }));
  for (const seed of [1, 2, 3]) {
    const [simulated, played] = replayOf(order, seed);
    expect(played).toEqual(simulated);
  }
});
