import fc from 'fast-check';
import { newHangar } from '#systems/machines/hangar-file.ts';
import { derive } from '#core/engine/derive.ts';
import { entriesOf } from '#core/rules/rules.ts';
import { rules } from './rules.ts';

/** Fills its slots exactly. */
export const yacht = {
  name: 'Second Wind',
  frame: 'yacht',
  modules: [
    { id: 'impulse-engine' },
    { id: 'f-type-fold' },
    { id: 'life-support' },
    { id: 'living-quarters', size: 2 },
    { id: 'ship-weapon-system', mount: 'enormous' },
    { id: 'ship-tech-array' },
    { id: 'fusion-reactor', size: 4 },
  ],
};

export const yachtWith = (index, change) => ({
  ...yacht,
  modules: yacht.modules.with(index, { ...yacht.modules[index], ...change }),
});
export const hangarOf = (...ships) => ({ ...newHangar('hangar', rules.version), ships });
export const shipOf = (ship) => derive(rules, hangarOf(ship)).machines[0];

const record = (model, ...requiredKeys) => fc.record(model, { requiredKeys, noNullPrototype: true });
const mostly = (usual, ...odd) =>
  fc.oneof({ arbitrary: fc.constantFrom(...usual), weight: 9 }, fc.constantFrom(...odd));
const id = (kind, ...often) =>
  mostly([...entriesOf(rules, kind).map((entry) => entry.id), ...often], 'constructor', '', 'human');
const count = mostly([1, 2, 3, 6], 0, -1, 1_000_000, -1_000_000);
const quality = mostly([0, 0, 5, 10, 20], -5, 7, 1_000_000);
const paid = mostly([0, 5000], -1, 1e12);
const crew = record({ owner: fc.boolean(), figures: record({ piloting: count, attack: count, agility: count }) });
const technology = fc.array(record({ id: id('technology'), grade: count, active: fc.boolean(), paid }, 'id'), {
  maxLength: 3,
});
const often = Array.from({ length: 4 }, () => ['ship-weapon-system', 'ship-tech-array']).flat();
const module = record(
  {
    id: id('ship-module', ...often),
    quality,
    technology,
    size: count,
    gunner: crew,
    mount: mostly(['medium', 'enormous', 'giant'], 'tiny'),
    weapon: record({ id: id('weapon'), quality, maker: id('maker'), paid, technology }, 'id'),
  },
  'id',
);

/** A ship that the app can read, and that is seldom legal. */
export const anyShip = record(
  {
    frame: id('ship-frame'),
    quality,
    paid,
    liftTraded: count,
    crew: count,
    pilot: crew,
    modules: fc.array(module, { maxLength: 6 }),
  },
  'modules',
);
