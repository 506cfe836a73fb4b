import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { rulesUnder } from '#core/rules/campaign.ts';
import { entriesOf } from '#core/rules/rules.ts';
import { check } from '#testing/arbitraries.ts';
import { errorsOf, example, picks, sheetWith } from '#testing/examples.ts';
import { book, rules } from '#testing/rules.ts';
import { anyShip, hangarOf, shipOf, yacht, yachtWith } from '#testing/ships.ts';
import { derive } from '#core/engine/derive.ts';
import { isError } from '#core/engine/severity.ts';
import { sum } from '#core/engine/values/stages.ts';
import { formatDuration, journey } from './journey.ts';
import { shipyard } from './offers.ts';
import { readyMadeShips } from './ready-made.ts';
import { tacticsBlocks } from './tactics/stations.ts';

const errors = (ship, under = rules) => derive(under, hangarOf(ship)).problems.filter(isError);
const tacticsOf = (ship, block) => tacticsBlocks(rules, ship).find(({ id }) => id === block).items;
const totals = (ship, ...keys) => keys.map((key) => ship[key].total);
const [MOUNT, ARRAY, REACTOR] = [4, 5, 6];

describe('the Yacht', () => {
  test('has the book’s figures', () => {
    const ship = shipOf(yacht);
    expect([ship.slots, ship.power]).toMatchObject([
      { spent: 20, total: 20 },
      { spent: 6, total: 8 },
    ]);
    expect(totals(ship, 'price', 'sublight', 'fold', 'life', 'armour')).toEqual([546_000, 50, 375, 2775, 8]);
    expect(totals(ship, 'resistance', 'flight', 'ramming', 'lifeSupport', 'quarters')).toEqual([50, 12, 480, 5, 2]);
    expect(ship.modules.map(({ targeting }) => targeting.total)).toEqual([-60, -60, -80, -80, -60, -60, -60]);
    expect(errors(yacht)).toEqual([]);
  });

  test('has no room for one more module, unless it trades lift', () => {
    const fuller = { ...yacht, modules: [...yacht.modules, { id: 'facility' }] };
    const message = 'Second Wind uses 21 of 20 slots, which is 1 too many.';
    expect(errors(fuller)).toMatchObject([{ message, page: 34, path: ['ships', 0, 'modules'], step: 'hangar' }]);
    expect(errors({ ...fuller, liftTraded: 1 })).toEqual([]);
    expect(shipOf({ ...fuller, liftTraded: 1 }).cargo).toBe('3 t');
  });

  test.each([
    [yachtWith(REACTOR, { size: 2 }), 'uses 6 of 4 power'],
    [{ ...yacht, crew: 6 }, '6 people aboard, and life support for 5'],
    [{ ...yacht, liftTraded: 5 }, '0 to 4 of it for slots, not 5'],
    [yachtWith(1, { id: 'single-pulse-engine' }), 'only one engine'],
    [yachtWith(MOUNT, { weapon: { id: 'longknife' } }), 'takes a firearm'],
    [yachtWith(ARRAY, { technology: picks('personal-shield', 'hud') }), 'HUD needs another'],
    [yachtWith(ARRAY, { technology: picks('shield-capacitor') }), 'Personal Shield'],
    [yachtWith(ARRAY, { technology: picks('miniature-power-source') }), 'cannot be run'],
  ])('explains fault %#', (ship, words) => {
    expect(errors(ship).map(({ message }) => message)).toEqual([expect.stringContaining(words)]);
  });

  test('obeys a campaign’s bans', () => {
    const strict = rulesUnder(
      book,
      { id: 'c', name: 'Rim', revision: 1, rules: { banned: ['yacht', 'f-type-fold'] } },
      [],
    );
    expect(errors(yacht, strict).map(({ subject }) => subject)).toEqual(['yacht', 'f-type-fold']);
  });

  test('gains from quality', () => {
    const ship = shipOf({ ...yachtWith(REACTOR, { quality: 10 }), quality: 5 });
    expect(totals(ship, 'manoeuvre', 'mass', 'slots', 'life', 'power')).toEqual([7, 15, 30, 3000, 8]);
    expect([ship.frame.price.total, ...totals(ship.modules[REACTOR], 'slots', 'price')]).toEqual([
      7_200_000, 2, 3_000_000,
    ]);
  });

  test('is flown no better than its pilot’s Piloting', () => {
    const flown = (piloting) =>
      shipOf({ ...yacht, pilot: { figures: { piloting, defence: 100, initiative: 70, agility: 10 } } });
    expect(totals(flown(150), 'defence', 'initiative', 'evasion')).toEqual([90, 60, 140]);
    expect(totals(flown(50), 'defence', 'initiative')).toEqual([50, 50]);
  });

  test('enlarges its gun, and lends it its gunner’s Attack', () => {
    const weapon = { id: 'heavy-pistol', quality: 5, technology: picks('massive-calibre', 'tracer-rounds') };
    const ship = shipOf(yachtWith(MOUNT, { weapon, gunner: { figures: { attack: 80 } } }));
    const { guns, techPoints } = ship;
    expect([...totals(guns[0], 'attack', 'damage', 'price'), techPoints.spent]).toEqual([95, 90, 24_000, 40]);
    const rows = tacticsOf(ship, 'rerouting').map(({ figures }) => figures.map(({ text }) => text));
    expect(rows.slice(0, 2)).toEqual([
      ['Sub-light 0.25', 'Sub-light 0.6'],
      ['Damage 45', 'Attack 100, damage 100, ignores 2 AT'],
    ]);
  });

  test('has ten times a person’s shield, which is not its owner’s', () => {
    const technology = picks('personal-shield', 'shield-capacitor', 'shield-capacitor', 'shield-projector');
    const sheet = sheetWith({ ships: [yachtWith(ARRAY, { technology })] });
    expect(totals(sheet.machines[0].shield, 'life', 'regeneration', 'defence')).toEqual([3000, 100, 180]);
    expect([sheet.shield, sheet.budgets['power-units'].spent]).toEqual([undefined, 0]);
  });

  test('R67: runs a Power Recirculator on its reactor, for 50 tech points', () => {
    const ship = yachtWith(ARRAY, { technology: picks('power-recirculator') });
    const { power, techPoints, modules } = shipOf(ship);
    expect([power.total, techPoints.spent, modules[ARRAY].technology[0].price.total]).toEqual([12, 50, 25_000]);
    expect(errors(ship)).toEqual([]);
    expect(errors({ ...ship, modules: ship.modules.slice(0, REACTOR) }).map(({ subject }) => subject)).toContain(
      'power-recirculator',
    );
  });

  test('R66: sizes a weapon as a robot does', () => {
    const damages = (weapon) => [
      shipOf(yachtWith(MOUNT, { mount: 'enormous', weapon })).guns[0].damage.total,
      sheetWith({ robots: [{ frame: 'enormous-frame', gear: [weapon] }] }).machines[0].stats.gear[0].weapon.damage
        .total,
    ];
    expect(damages({ id: 'hmg' })).toEqual([140, 140]);
    expect(damages({ id: 'hmg', quality: 5, technology: picks('massive-calibre') })).toEqual([155, 155]);
  });

  test('R66: carries explosives in a mount, and pays for each', () => {
    const ship = yachtWith(MOUNT, { mount: 'medium', weapon: { id: 'fusion-bomb', quantity: 3 } });
    expect(totals(shipOf(ship).guns[0], 'damage', 'clip', 'price')).toEqual([200, 3, 36_000]);
    expect(errors(ship)).toEqual([]);
  });

  test('is sold no technology that would do nothing aboard', () => {
    const offers = shipyard(rules, hangarOf(yachtWith(MOUNT, { weapon: { id: 'hmg' } })), 0).technology(MOUNT);
    const isOpen = (id) => offers.find(({ entry }) => entry.id === id).locks.length === 0;
    expect(['massive-calibre', 'custom-action', 'linear-compensator'].map(isOpen)).toEqual([true, false, false]);
  });

  test('times a journey', () => {
    const { total, lines } = journey(rules, shipOf(yacht), 4, { planet: 2, 'medium-star': 1 });
    expect(lines.map(({ amount }) => amount)).toEqual([336_614, 48, 240]);
    expect(formatDuration(total)).toBe('3 days 21 hours');
    expect(journey(rules, shipOf({ frame: 'yacht' }), 4)).toBeUndefined();
  });
});

test.each([
  ['personal-shuttle', 15_000, 4, 750, 30],
  ['escape-pod', 20_000, 4, 800, 30],
  ['snub-fighter', 30_000, 5, 800, 30],
  ['planetary-shuttle', 25_000, 6, 1750, 20],
  ['heavy-fighter', 50_000, 8, 1750, 20],
  ['bomber', 60_000, 10, 1750, 20],
  ['small-freighter', 200_000, 15, 2775, 10],
  ['yacht', 360_000, 20, 2775, 10],
  ['missile-ship', 520_000, 25, 4000, 5],
  ['freighter', 600_000, 30, 4000, 5],
  ['assault-ship', 720_000, 35, 4300, 5],
  ['drone-host', 800_000, 40, 5625, 5],
  ['commercial-freighter', 1_200_000, 60, 5625, 5],
  ['blockade-runner', 1_600_000, 80, 6000, 5],
  ['super-freighter', 5_000_000, 100, 7500, 5],
  ['carrier', 6_000_000, 120, 7500, 5],
  ['capital-ship', 10_000_000, 200, 7950, 5],
])('%s has its price, slots, life and speed on the weakest engine', (frame, ...expected) => {
  const ship = shipOf({ frame, modules: picks('single-pulse-engine') });
  expect([ship.frame.price.total, ...totals(ship, 'slots', 'life', 'sublight')]).toEqual(expected);
});

test('every module has its price, slots, power and yield', () => {
  const { modules } = shipOf({
    frame: 'carrier',
    modules: entriesOf(rules, 'ship-module').map(({ id }) => ({ id, size: 3 })),
  });
  expect(
    modules.map(({ name, price, slots, power, gives }) =>
      [name, price.total / 1000, slots.total, power, gives].join(' '),
    ),
  ).toEqual([
    'Single Pulse Engine 10 1 -1 40',
    'Twin Pulse Engine 25 2 -2 60',
    'Impulse Engine 60 3 -3 80',
    'Flow Engine 150 4 -4 100',
    'Splash Engine 400 5 -5 120',
    'F-Type Fold 10 4 0 750',
    'A-Type Fold 50 5 0 1000',
    'S-Type Fold 120 7 0 1250',
    'X-Type Fold 250 9 0 1500',
    'M-Type Fold 600 11 0 2000',
    'Fusion Reactor 45 3 6 6',
    'Life Support 6 3 -1 20',
    'Living Quarters 9 3 0 4',
    'Medium Weapon System 6 1 -1 0',
    'Tech Array 60 6 -1 0',
    'Facility 6 1 0 0',
  ]);
});

test.each(readyMadeShips(rules))('$name is legal on a new hangar’s funds', ({ choices }) => {
  expect(derive(rules, hangarOf(choices)).problems).toEqual([]);
});

describe('Signature Starship', () => {
  const owner = (grade, ...ships) => sheetWith({ advantages: [{ id: 'signature-starship', grade }], ships });

  test('pays first, for all ships together', () => {
    expect(owner(1, yacht, yacht, yacht).budgets.credits.spent).toBe(0);
    const sheet = owner(1, yacht, yacht, yacht, yacht);
    expect(sheet.budgets.credits.charges).toMatchObject([{ amount: 184_000, path: ['ships', 3] }]);
    expect(errorsOf(sheet)).toEqual(['overspent credits']);
    expect(sheet.machines[0].credits.left).toBe(sheet.budgets.credits.left);
    expect(errorsOf(owner(2, yacht, yacht, yacht, yacht))).toEqual([]);
  });

  test.each([
    [1, 5],
    [2, 10],
  ])('at grade %i adds %i tech points for each full 10', (grade, each) => {
    const { budgets, machines } = owner(grade, yachtWith(ARRAY, { technology: picks('personal-shield') }));
    const own = budgets['tech-points'];
    const extra = Math.floor(own.total / 10) * each;
    expect(extra).toBeGreaterThan(0);
    expect([machines[0].techPoints.total, own.spent]).toEqual([own.total + extra, Math.max(0, 40 - extra)]);
  });

  test('is not needed for a prize, which is on trust', () => {
    const sheet = sheetWith({ ships: [{ ...yacht, paid: 0 }] });
    expect(errorsOf(sheet)).toEqual([]);
    expect(sheet.trusted).toContainEqual({ text: 'Second Wind: paid 0 CR', path: ['ships', 0] });
  });
});

test('any ship derives, with lines that add up and faults inside it', () => {
  check(
    fc.property(anyShip, fc.boolean(), (choices, isOwned) => {
      const {
        machines: [ship],
        problems,
      } = derive(rules, isOwned ? example({ ships: [choices] }) : hangarOf(choices));
      const parts = ship.modules.flatMap(({ slots, price, targeting }) => [slots, price, targeting]);
      for (const { total, lines } of [ship.price, ...ship.figures, ...ship.budgets, ...parts]) {
        expect(Number.isFinite(total) && sum(lines) === total).toBe(true);
      }
      for (const { spent, charges } of ship.budgets) expect(sum(charges)).toBe(spent);
      expect(new Set(ship.figures.map(({ id }) => id)).size).toBe(ship.figures.length);
      for (const { message } of problems) expect(message).not.toMatch(/undefined|NaN|Infinity/);
    }),
    200,
  );
});

test('an offer’s price and slots are what is then charged', () => {
  check(
    fc.property(anyShip, fc.nat(), (choices, index) => {
      const yard = shipyard(rules, hangarOf(choices), 0);
      const offers = [...yard.frames(), ...yard.modules()];
      const { ship, price, slots } = offers[index % offers.length];
      const [before, now] = [choices, ship].map((one) => derive(rules, hangarOf(one)));
      expect(now.budgets.credits.spent - before.budgets.credits.spent).toBe(price);
      expect(now.machines[0].slots.spent - before.machines[0].slots.spent).toBe(slots);
    }),
    30,
  );
});

test('offers are locked by what they would break', () => {
  const yard = shipyard(rules, hangarOf(yacht), 0);
  const locks = (offers, id) => offers.find(({ entry }) => entry.id === id).locks.map(({ subject }) => subject);
  expect(locks(yard.modules(), 'facility')).toEqual(['ship-slots']);
  expect(locks(yard.modules(), 'twin-pulse-engine')).toEqual([]);
  expect(locks(yard.frames(), 'carrier')).toEqual(['credits']);
  expect(locks(yard.weapons(MOUNT), 'hmg')).toEqual([]);
  expect(locks(yard.technology(ARRAY), 'shield-capacitor')).toEqual(['shield-capacitor']);
});

test('R68: only the smallest cruiser and smaller ships have vectored thrust', () => {
  const turns = (frame) => tacticsOf(shipOf({ frame }), 'manoeuvres').some(({ name }) => name === 'Vectored thrust');
  const frames = ['assault-ship', 'drone-host', 'commercial-freighter', 'blockade-runner', 'super-freighter'];
  expect(frames.map(turns)).toEqual([true, true, false, false, false]);
});

test('a mount without a weapon draws a hint', () => {
  const modules = yacht.modules.with(MOUNT, { id: 'ship-weapon-system' });
  expect(derive(rules, hangarOf({ ...yacht, modules })).problems).toContainEqual(
    expect.objectContaining({ severity: 'hint', path: ['ships', 0, 'modules', MOUNT, 'weapon'] }),
  );
});
