import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { check } from '#testing/arbitraries.ts';
import { errorsOf, example, hintsOf, picks, times, todosOf } from '#testing/examples.ts';
import { moduleRules as rules } from '#testing/modules.ts';
import { describedSheet } from '#testing/techniques.ts';
import { buildingFigures, upgradeFigures } from './costs.ts';
import { droneRules, dronesOf } from './drone.ts';

const MASTER = [{ id: 'drones', level: 4 }];
const sheetOf = (drones, techniques = MASTER, more = {}) =>
  describedSheet(example({ modules: { technomancy: { on: true, techniques, drones } }, ...more }));
const isMine = ({ path }) => path[2] === 'drones';
const mine = (sheet) => ({ problems: sheet.problems.filter(isMine) });
const spent = (sheet, id) => sheet.budgets[id].charges.filter(isMine).reduce((sum, { amount }) => sum + amount, 0);
const cardsOf = (sheet) => sheet.blocks.find(({ id }) => id === 'drones').items;
const rows = (figures) => Object.fromEntries(figures.map(({ label, own, text }) => [label, [own?.text, text]]));
const weaponsOf = (sheet) => sheet.weapons.filter(({ className }) => className === 'Drone');
const mount = (more) => ({ id: 'weapon-mount', purchaseDc: 15, damage: '2d6', ...more });

test('worked example 5: Drone III', () => {
  const drones = [{ id: 'drone-3', upgrades: [mount()] }];
  const [drone] = dronesOf(rules, { drones });
  expect(rows([...buildingFigures(rules, drone), ...upgradeFigures(rules, drone.upgrades[0])])).toMatchObject({
    'Building time': ['16 hours', '16 hours, over 2 days'],
    Parts: ['Purchase DC 22', '3,500 CR'],
    'Shop, rent a day': ['Purchase DC 18', '1,200 CR'],
    Price: ['Purchase DC 17', '900 CR'],
    'To install': ['DC 20', '140'],
  });
  const sheet = sheetOf(drones, [{ id: 'drones', level: 3 }]);
  expect(rows(cardsOf(sheet)[0].figures)).toMatchObject({
    'Hit points': ['15', '75'],
    Shield: ['50', '250'],
    Armour: ['DR 6', 'AT 3'],
    'Defence, shielded': ['18', '140'],
    Defence: ['14', '120'],
    'Machine pistol': ['2d6', '40'],
  });
  expect([spent(sheet, 'tech-points'), spent(sheet, 'credits')]).toEqual([30, 4400]);
  expect(mine(sheet).problems).toEqual([]);
});

test.each([
  ['drone-1', '10', '38', '16', '+3', 1200, ['Pulse I 60']],
  ['repair-drone', '10', undefined, undefined, '+3', 1200, []],
  ['drone-2', '10', '45', '18', '+6', 2000, ['Pulse I 60']],
  ['drone-4', '15', '60', '18', '+7', 6500, ['Machine pistol 40', 'Pulse III 95']],
  ['plasma-drone', '15', '50', '18', '+7', 6500, ['Plasma pistol 60', 'Machine pistol 40', 'Pulse II 75']],
  ['saber-drone', '15', '50', '18', '+7', 6500, ['Vibro blades 60', 'Machine pistol 40', 'Pulse II 75']],
  ['hijacker', '15', '50', '18', '+7', 6500, ['Machine pistol 40', 'Pulse II 75']],
  ['wild-weasel', '15', '50', '18', '+7', 6500, ['Machine pistol 40', 'Pulse II 75']],
])('%s is as printed, and its owner’s strength adds nothing', (id, life, shield, shielded, attack, price, weapons) => {
  const sheet = sheetOf([{ id }], MASTER, { scores: { strength: 10 } });
  const figures = rows(cardsOf(sheet)[0].figures);
  const own = ['Hit points', 'Shield', 'Defence, shielded', 'Attack, unguided'].map((name) => figures[name]?.[0]);
  expect(own).toEqual([life, shield, shielded, attack]);
  expect(spent(sheet, 'credits')).toBe(price);
  expect(weaponsOf(sheet).map(({ name, damage }) => `${name.split(', ')[1]} ${damage.total}`)).toEqual(weapons);
});

test('a gun attacks with its guide’s Attack, and a Pulse reaches 20 ft', () => {
  const sheet = sheetOf([{ id: 'wild-weasel' }], MASTER, { levels: [{ abilities: { attack: 40 } }] });
  const [gun, pulse] = weaponsOf(sheet);
  expect([gun.attack.total, gun.clip.total, gun.bands[0].upTo]).toEqual([sheet.values.attack.total, 40, 6]);
  expect(pulse.range.total).toBe(6);
  const ranges = cardsOf(sheet)
    .slice(1, 3)
    .map(({ name, figures }) => [name, rows(figures).Range[0]]);
  expect(ranges).toEqual([
    ['Pulse II', '20 ft'],
    ['Electronic Warfare IV', '500 ft'],
  ]);
});

describe('costs', () => {
  test('rent is by the day, one shop serves all, and rebuilding is paid again', () => {
    expect(spent(sheetOf([{ id: 'drone-4', shop: 'rented' }]), 'credits')).toBe(6500 + 3 * 1200);
    expect(spent(sheetOf(times(2, { id: 'drone-1', shop: 'own' })), 'credits')).toBe(2 * 1200 + 9000);
    expect(spent(sheetOf([{ id: 'drone-1', rebuilds: 2 }]), 'credits')).toBe(3 * 1200);
  });

  test('a wreck holds no tech points and has no weapons, but stays paid for', () => {
    const sheet = sheetOf([{ id: 'drone-3', wrecked: true }]);
    expect([spent(sheet, 'tech-points'), spent(sheet, 'credits'), weaponsOf(sheet)]).toEqual([0, 3500, []]);
  });
});

describe('limits', () => {
  const errors = (...choices) => errorsOf(mine(sheetOf(...choices)));

  test('of level, for a chassis and for a mind', () => {
    expect(errors([{ id: 'drone-2' }], [{ id: 'drones' }])).toEqual(['prerequisite drone-2']);
    expect(
      errors([
        { id: 'drone-2', mind: 'vi' },
        { id: 'drone-3', mind: 'ai' },
        { id: 'drone-3', mind: 'vi' },
      ]),
    ).toEqual(['prerequisite vi', 'prerequisite ai']);
  });

  test('a Hijacker needs Combat Hacking III and ten ranks in two skills', () => {
    expect(errors([{ id: 'hijacker' }])).toHaveLength(3);
    const raised = (total) => {
      const { values } = sheetOf([]);
      const adjustments = ['computers', 'security'].map((target) => ({ target, amount: total - values[target].total }));
      return errors([{ id: 'hijacker' }], [...MASTER, { id: 'combat-hacking', level: 3 }], {
        levels: [{ adjustments }],
      });
    };
    expect([raised(99).length, raised(100).length]).toEqual([2, 0]);
  });

  test('three upgrades, and one medium weapon or two small', () => {
    const withUpgrades = (upgrades, id = 'drone-1') => errors([{ id, upgrades }]);
    expect(withUpgrades([mount(), mount(), { id: 'sensor' }])).toEqual([]);
    expect(withUpgrades(times(4, { id: 'sensor' }))).toEqual(['too-many drone-upgrades']);
    expect(withUpgrades([mount({ size: 'medium' }), mount()])).toEqual(['too-many drone-mounts']);
    expect(withUpgrades([mount()], 'repair-drone')).toEqual(['not-allowed drone-mounts']);
    expect(
      todosOf(mine(sheetOf([{ id: 'drone-1', upgrades: [{ id: 'weapon-mount', damage: 'lots' }] }]))),
    ).toHaveLength(2);
  });
});

test('upgrades change the stat block', () => {
  const upgrades = [
    { id: 'improved-stat', improves: 'hit-points', bonus: 4 },
    { id: 'skillsoft', improves: 'repair', bonus: 3 },
    mount({ name: 'Carbine', damage: '2D6 + 2', range: 30, rounds: 12 }),
  ];
  const sheet = sheetOf([{ id: 'drone-1', name: 'Gnat', upgrades }]);
  expect(rows(cardsOf(sheet)[0].figures)['Hit points']).toEqual(['14', '70']);
  expect(cardsOf(sheet)[0].notes.join()).toContain('Repair +3 (30)');
  expect(weaponsOf(sheet)[0]).toMatchObject({ name: 'Gnat, Carbine', damage: { total: 50 }, clip: { total: 12 } });
});

test('a player’s drone is the standard level IV with an AI, and is free but has no wealth', () => {
  const sheet = sheetOf([{ id: 'drone-4', played: true }], [], { gear: picks('light-pistol') });
  expect([spent(sheet, 'tech-points'), spent(sheet, 'credits'), errorsOf(mine(sheet))]).toEqual([0, 0, []]);
  expect(cardsOf(sheet)[0].notes.join()).toMatch(/Int 10, Wis 10, Cha 8.*never heal.*no hands/);
  expect(hintsOf(mine(sheet))).toEqual(['no-effect played-drone']);
  expect(errorsOf(mine(sheetOf([{ id: 'hijacker', played: true }])))).toEqual(['not-allowed played-drone']);
});

test('any file gives finite figures in plain words', () => {
  const { chassis, upgrades } = droneRules(rules);
  const among = (things) => fc.constantFrom('lost', 'constructor', ...things.map(({ id }) => id));
  const number = fc.constantFrom(-1e6, 0, 15, 1e6);
  const some = (shape) => fc.record(shape, { requiredKeys: ['id'] });
  const upgrade = some({
    id: among(upgrades.kinds),
    improves: among(upgrades.stats),
    size: among([]),
    damageType: among([]),
    damage: fc.constantFrom('2d6', '1d1-999', ''),
    purchaseDc: number,
    bonus: number,
    range: number,
    rounds: number,
  });
  const drone = some({
    id: among(chassis),
    mind: among([{ id: 'ai' }]),
    shop: among([{ id: 'own' }]),
    rebuilds: number,
    played: fc.boolean(),
    upgrades: fc.array(upgrade, { maxLength: 5 }),
  });
  check(
    fc.property(fc.array(drone, { maxLength: 3 }), (drones) => {
      const sheet = sheetOf(drones);
      const shown = JSON.stringify([sheet.blocks, sheet.weapons, sheet.problems, sheet.budgets.credits]);
      expect(shown).not.toMatch(/undefined|NaN|∞|null/);
      for (const { damage } of weaponsOf(sheet)) expect(damage.total).toBeGreaterThan(0);
    }),
    30,
  );
});
