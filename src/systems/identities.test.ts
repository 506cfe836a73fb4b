import { readFileSync } from 'node:fs';
import { produce } from 'immer';
import { describe, expect, test } from 'vitest';
import { playRecord } from '#play/play-record.ts';
import { withNewUids, withUids } from '#core/character/uids.ts';
import { derive } from '#core/engine/derive.ts';
import { countParted } from './gear/cells.ts';
import { attach } from './gear/gear-edits.ts';
import { outOfAction } from '#play/life.ts';
import { conditionsOf, inPlay } from '#play/standing.ts';
import { nextRound } from '#play/time.ts';
import { upgradedVitals } from '#play/upgrade.ts';
import { roundsLeft, spendShots, statusOf } from '#play/weapons.ts';
import { moduleRules as rules } from '#testing/modules.ts';
import { rules as bookRules } from '#testing/rules.ts';
import { technomancer } from '#testing/techniques.ts';
import { SYSTEMS } from './registry.ts';
import { fire, gunsOf } from './sci-fi-additions/exposure/guns.ts';
import { dosesOf, takeDose } from './sci-fi-additions/exposure/radiation.ts';
import { settle } from './sci-fi-additions/exposure/rolls.ts';
import { airOf, changeSuit } from './sci-fi-additions/exposure/vacuum.ts';
import { takeHit } from './sci-fi-additions/kit/hit.ts';
import { lockOf } from './sci-fi-additions/kit/lock.ts';
import { shieldsOf } from './sci-fi-additions/kit/shields.ts';
import { chargesLeft } from './technomancy/devices/charges.ts';
import { activate, devicesInPlay, runningNow, switchBonuses } from './technomancy/devices/play.ts';
import { standingOf, stateOfDrone, workingDrones } from './technomancy/drones/play.ts';
import { endRunning } from './technomancy/running.ts';
import { choicesIn, stateOf } from './technomancy/stored.ts';
import { heldBy } from './technomancy/techniques/held.ts';
import { readinessOf } from './technomancy/techniques/use.ts';
import { changing } from './sci-fi-additions/spacer.ts';

const sample = (name) =>
  JSON.parse(readFileSync(new URL(`../documents/samples/v1-${name}.json`, import.meta.url), 'utf8'));
const tamsin = sample('modules');
const { vitals: stored } = sample('modules-play');

/** As the play sheet has them. */
function playing(character, vitals = {}, under = rules) {
  const fighter = { name: 'Example', rules: under, sheet: derive(under, character), vitals };
  return { ...fighter, vitals: structuredClone(upgradedVitals(fighter)) };
}

const inSpace = (fighter) => changing(fighter, fighter.vitals);

/** The file after these edits in the wizard. */
function edited(character, ...recipes) {
  return recipes.reduce((file, recipe) => {
    const before = withUids(SYSTEMS, file);
    return produce(
      withNewUids(
        SYSTEMS,
        produce(before, (draft) => void recipe(draft)),
      ),
      (draft) => countParted(rules, before, draft),
    );
  }, character);
}

const readiness = (fighter, id) => {
  const held = heldBy(rules, choicesIn(fighter.sheet)).find(({ technique }) => technique.id === id);
  return readinessOf(fighter, held);
};
const weaponOf = ({ sheet }, name) => sheet.weapons.find((one) => one.name.includes(name));
const roundsIn = (fighter, name) => roundsLeft(fighter, weaponOf(fighter, name));

describe('two inventions of one name', () => {
  const belt = {
    id: 'invention',
    name: 'Belt',
    finished: true,
    duration: 'three-rounds',
    effects: [{ id: 'armour-class' }],
  };
  const twins = technomancer(7, [], { module: { devices: ['a', 'b'].map((key) => ({ ...belt, key })) } });
  const bonus = (fighter) => inPlay(fighter, fighter.sheet.values.defence).total - fighter.sheet.values.defence.total;
  const timers = (fighter) => runningNow(fighter).map(({ name, rounds }) => `${name}: ${rounds}`);
  function use(fighter, index) {
    const one = devicesInPlay(fighter)[index];
    activate(rules, fighter.vitals, one);
    switchBonuses(fighter.vitals, one, true);
  }

  test('each has its own switch and timer', () => {
    const fighter = playing(twins);
    use(fighter, 0);
    expect(bonus(fighter)).toBe(5);
    nextRound(fighter, fighter.vitals);
    use(fighter, 1);
    expect([bonus(fighter), timers(fighter)]).toEqual([10, ['Belt no. 1: 2', 'Belt no. 2: 3']]);
    const [first] = runningNow(fighter);
    for (let press = 0; press < 2; press += 1)
      endRunning(fighter.sheet, fighter.vitals, ({ key }) => key === first.key);
    expect([bonus(fighter), timers(fighter)]).toEqual([5, ['Belt no. 2: 3']]);
  });

  test('they follow a new name, and go with the device', () => {
    const fighter = playing(twins);
    use(fighter, 1);
    const after = (recipe) =>
      playing(
        edited(twins, (draft) => recipe(draft.modules.technomancy.devices)),
        fighter.vitals,
      );
    const renamed = after((devices) => (devices[1].name = 'Sash'));
    const replaced = after((devices) => devices.splice(1, 1, belt));
    expect([renamed, replaced].map((one) => [bonus(one), timers(one)])).toEqual([
      [5, ['Sash: 3']],
      [0, []],
    ]);
  });

  test('the first release’s shared switch and timer go to both', () => {
    const running = [{ name: 'Belt', rounds: 1 }];
    const fighter = playing(twins, {
      switches: ['Belt: for 3 rounds from each use'],
      modules: { technomancy: { running } },
    });
    expect([bonus(fighter), timers(fighter)]).toEqual([10, ['Belt no. 1: 1', 'Belt no. 2: 1']]);
    nextRound(fighter, fighter.vitals);
    expect([bonus(fighter), timers(fighter)]).toEqual([0, []]);
  });
});

test('the first release’s play state is found on the same things, before and after an edit', () => {
  const moved = edited(tamsin, (draft) => {
    for (const list of ['techniques', 'devices', 'drones']) draft.modules.technomancy[list].reverse();
    draft.gear.reverse();
  });
  for (const fighter of [playing(tamsin, stored), playing(moved, stored)]) {
    const [choices, state] = [choicesIn(fighter.sheet), stateOf(fighter.vitals)];
    const gnat = workingDrones(rules, choices).find(({ name }) => name === 'Gnat');
    expect(standingOf(rules, gnat, stateOfDrone(state, gnat))).toMatchObject({
      stance: 'autonomous',
      life: { left: 65 },
    });
    expect(readiness(fighter, 'pulse')).toMatchObject({ cooldown: 2, drain: 1 });
    expect(readiness(fighter, 'rupture').ammunition).toEqual({ left: 21, total: 24 });
    expect([roundsIn(fighter, 'Arc pistol'), roundsIn(fighter, 'Gnat, Machine pistol')]).toEqual([7, 37]);
    expect(devicesInPlay(fighter).find(({ plan }) => plan.name === 'Hazard suit')).toMatchObject({
      left: 2,
      broken: 1,
    });
    expect([chargesLeft(choices, state), runningNow(fighter)]).toMatchObject([0, [{ name: 'Jam sensors', rounds: 1 }]]);
    expect(shieldsOf(inSpace(fighter))).toMatchObject([{ rounds: 2, cooldown: 5, battery: [10] }]);
    expect([
      airOf(inSpace(fighter)).full - airOf(inSpace(fighter)).left,
      dosesOf(inSpace(fighter)).left,
      lockOf(inSpace(fighter)).isOn,
    ]).toEqual([3600, 1, true]);
    expect(gunsOf(inSpace(fighter)).find(({ weapon }) => weapon.id === 'smg').heat).toBe(2);
    expect(upgradedVitals(fighter)).toBe(fighter.vitals);
    expect(playRecord.safeParse({ version: 1, vitals: fighter.vitals }).success).toBe(true);
  }
});

test('what is bought or learnt afresh inherits nothing', () => {
  const { vitals } = playing(tamsin, stored);
  const afresh = edited(tamsin, (draft) => {
    const { technomancy } = draft.modules;
    technomancy.techniques[2] = { id: 'rupture' };
    technomancy.workshop.converters[0] = { id: 'bio-field-converter', charges: 30 };
    for (const list of [draft.technology, draft.gear]) for (const thing of list) delete thing.uid;
  });
  const fighter = playing(afresh, vitals);
  expect(readiness(fighter, 'rupture').ammunition.left).toBe(6);
  expect(chargesLeft(choicesIn(fighter.sheet), stateOf(fighter.vitals))).toBe(30);
  expect(shieldsOf(inSpace(fighter))).toMatchObject([
    { rounds: 0, cooldown: 0, battery: shieldsOf(inSpace(fighter))[0].rule.battery },
  ]);
  expect([dosesOf(inSpace(fighter)).left, gunsOf(inSpace(fighter)).map(({ heat }) => heat)]).toEqual([2, [0, 0, 0]]);
});

test('a dose that is bought after the spent one was thrown away is there to take', () => {
  const fighter = playing(tamsin);
  takeDose(inSpace(fighter));
  const restocked = edited(
    tamsin,
    (draft) => (draft.gear[4].quantity = 1),
    (draft) => (draft.gear[4].quantity = 2),
  );
  expect([dosesOf(inSpace(fighter)).left, dosesOf(inSpace(playing(restocked, fighter.vitals))).left]).toEqual([1, 2]);
});

test('a drone’s mount keeps its rounds when the one before it goes', () => {
  const mount = (name) => ({ id: 'weapon-mount', name, damage: '2d6', range: 30, rounds: 8 });
  const owner = technomancer(7, [], {
    module: { drones: [{ id: 'drone-1', upgrades: [mount('Left'), mount('Right')] }] },
  });
  const fighter = playing(owner, { fired: { 'technomancy.drone.#0/0.mount-0/0': 8 } });
  spendShots(fighter.vitals, weaponOf(fighter, 'Right'), 1);
  const after = edited(
    owner,
    (draft) => draft.modules.technomancy.drones[0].upgrades.shift(),
    (draft) => draft.modules.technomancy.drones[0].upgrades.push(mount('New')),
  );
  const later = playing(after, fighter.vitals);
  expect([roundsIn(fighter, 'Left'), roundsIn(later, 'Right'), roundsIn(later, 'New')]).toEqual([0, 7, 8]);
});

test('each suit keeps its own air, so a look at another refills nothing', () => {
  const fighter = playing(tamsin, { modules: { 'sci-fi-additions': { airUsed: 600 } } });
  const used = (who) => airOf(inSpace(who)).full - airOf(inSpace(who)).left;
  changeSuit(inSpace(fighter), 'sci-fi-additions.eva-suit');
  expect(used(fighter)).toBe(0);
  changeSuit(inSpace(fighter), undefined);
  const another = edited(tamsin, (draft) => delete draft.gear[3].uid);
  expect([used(fighter), used(playing(another, fighter.vitals))]).toEqual([600, 0]);
});

test('an upgraded gun keeps its upgrade when its attachment comes off', () => {
  const attached = edited(tamsin, (draft) => attach(rules, draft, 6, 0));
  const bare = edited(attached, (draft) => attach(rules, draft, 6, undefined));
  expect(derive(rules, bare).budgets.credits.left).toBe(derive(rules, tamsin).budgets.credits.left);
  expect(bare.gear[0].key).toBe('g1');
});

test('a press counts on top of another tab’s', () => {
  const fighter = playing(tamsin);
  const uses = ['Rupture', 'Arc pistol'].map(
    (name) => (draft) => statusOf(fighter, weaponOf(fighter, name)).use(draft, 1, () => 1),
  );
  const twice = (...recipes) => ({
    ...fighter,
    vitals: produce(fighter.vitals, (draft) => [...recipes, ...recipes].forEach((recipe) => recipe(draft))),
  });
  const after = twice(...uses, (draft) => takeHit(changing(fighter, draft), { damage: 1 }));
  expect([readiness(after, 'rupture').ammunition.left, roundsIn(after, 'Arc pistol')]).toEqual([22, 8]);
  expect(after.vitals.modules['sci-fi-additions'].defenceLost).toBe(2);
});

describe('a module’s conditions are kept, but not felt, while it is off', () => {
  const own = { name: 'Prone' };
  function checkWith(vitals, count) {
    const [on, off] = [playing(tamsin, vitals), playing(tamsin, vitals, bookRules)];
    const isHindered = (who) => [
      !!outOfAction(who),
      statusOf(
        who,
        who.sheet.weapons.find(({ id }) => id === 'smg'),
      ).locks.length > 0,
    ];
    expect([conditionsOf(on).length, off.vitals.conditions.length]).toEqual([count, count]);
    expect(conditionsOf(off)).toMatchObject([own]);
    expect([isHindered(on), isHindered(off)]).toEqual([
      [true, true],
      [false, false],
    ]);
  }

  test('as play brings them', () => {
    const state = { vacuum: { type: 'cold' }, suit: 'none', heatRule: true, heat: { 'smg/0': 99 } };
    const fighter = playing(tamsin, { conditions: [own], modules: { 'sci-fi-additions': state } });
    fire(inSpace(fighter), 'smg/0', false);
    settle(inSpace(fighter), 'asphyxiating', false);
    takeHit(inSpace(fighter), { damage: 0, automatic: 2 });
    for (const condition of fighter.vitals.conditions) condition.uid ??= condition.name;
    checkWith(fighter.vitals, 4);
  });

  test('as the first release stored them', () => {
    const conditions = [
      own,
      { name: 'Warped: SMG', weapon: 'smg/0', hazard: 'warping' },
      { name: 'Unconscious', note: 'From lack of air.' },
      { name: 'Major wound', note: 'From a hit.' },
      { name: 'Sick', hazard: 'radiation' },
    ];
    checkWith({ conditions }, 5);
  });
});
