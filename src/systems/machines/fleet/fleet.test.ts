import { expect, test } from 'vitest';
import { characterSchema } from '#systems/registry.ts';
import { derive } from '#core/engine/derive.ts';
import { newHangar } from '#systems/machines/hangar-file.ts';
import { readBestiary, readFleet } from '#systems/read-packs.ts';
import { rules } from '#testing/rules.ts';
import { fleetSchema } from './schema.ts';
import { stockBody } from './stock.ts';
import { adjustedStock, stockAdjustment } from './strength.ts';
import { withStock } from './with-stock.ts';

const fleet = readFleet();
const named = (id) => fleet.find((one) => one.id === id);
const sheetOf = (stock) => derive(rules, stockBody(rules, stock).file);

test('it has ships of every size, robots, and a mech', () => {
  const ships = fleet.flatMap(({ ship }) => ship ?? []);
  const robots = fleet.flatMap(({ robot }) => robot ?? []);
  expect(ships.length).toBeGreaterThanOrEqual(10);
  expect(robots.length).toBeGreaterThanOrEqual(6);
  expect(new Set(ships.map(({ frame }) => rules.entries.get(frame).size)).size).toBe(rules.starships.sizes.length);
  expect(robots.some(({ pilot }) => pilot)).toBe(true);
});

test('no two things in the bestiary share an id or a name', () => {
  const all = [...fleet, ...readBestiary()];
  expect(new Set(all.map(({ id }) => id)).size).toBe(all.length);
  expect(new Set(all.map(({ name }) => name.toLowerCase())).size).toBe(all.length);
});

test.each(fleet)('$name is legal, and gets not even a hint', (stock) => {
  const { file, uid } = stockBody(rules, stock);
  const { problems, machines } = derive(rules, characterSchema.parse(file));
  expect(problems.map(({ message }) => message)).toEqual([]);
  expect(machines).toMatchObject([{ uid, name: stock.name }]);
});

test('a mistyped key is refused', () => {
  const { name, ...whole } = fleet.find(({ ship }) => ship);
  const isValid = (one) => fleetSchema.safeParse({ ships: [one] }).success;
  expect([whole, { ...whole, ship: { ...whole.ship, name, frmae: 'yacht' } }].map(isValid)).toEqual([true, false]);
});

test.each(fleet)('$name stays legal however weak or strong it is made', (stock) => {
  const all = [-5, -4, -3, -2, -1, 1, 2, 3, 4, 5].flatMap((steps) => adjustedStock(rules, stock, steps) ?? []);
  expect(all.length).toBeGreaterThanOrEqual(5);
  expect(all.filter((one) => !sheetOf(one).legal).map(stockAdjustment)).toEqual([]);
});

test('a better crew flies, shoots and repairs better in the same ship', () => {
  const raider = named('pirate-raider');
  const better = adjustedStock(rules, raider, 2);
  const [was, is] = [raider, better].map((one) => sheetOf(one).machines[0]);
  const gain = (figure) => figure(is).total - figure(was).total;
  expect([better.level, stockAdjustment(better)]).toEqual([5, 'Better crew +2']);
  expect(
    [(s) => s.defence, (s) => s.initiative, (s) => s.guns[0].attack, (s) => s.skills.repair, (s) => s.price].map(gain),
  ).toEqual([30, 10, 30, 20, 0]);
  expect(adjustedStock(rules, raider, 6)).toBeUndefined();
});

test('an AI moves along the table, and no further', () => {
  // 100 DP more are 50 points on top of 240.
  expect(adjustedStock(rules, named('guard-robot'), 1).robot.ai).toMatchObject({
    check: 360,
    abilities: { attack: 114 },
  });
  expect(adjustedStock(rules, named('guard-robot'), 2)).toBeUndefined();
});

test('copies bring their funds to a hangar, until it is full', () => {
  const once = withStock(rules, newHangar('', rules.version), named('capital-ship'), 'a');
  const { legal, budgets, machines } = derive(rules, withStock(rules, once, named('capital-ship'), 'b'));
  expect([legal, budgets.credits.left, budgets['tech-points'].left]).toEqual([true, 1_000_000, 100]);
  expect(machines.map(({ uid }) => uid)).toEqual(['a', 'b']);
  expect(withStock(rules, { ...once, robots: Array(50).fill({}) }, named('war-robot'), 'c')).toBeUndefined();
});
