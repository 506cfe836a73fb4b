import { expect, test } from 'vitest';
import { characterSchema } from '#systems/registry.ts';
import { derive } from '#core/engine/derive.ts';
import { readBestiary, readFleet } from '#systems/read-packs.ts';
import { rules } from '#testing/rules.ts';
import { fleetSchema } from './schema.ts';
import { stockBody } from './stock.ts';

const fleet = readFleet();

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
