import { expect, test } from 'vitest';
import { layOutHull } from './hull-layout.ts';

const cellsOf = (runs) => runs.flatMap(({ x, y, height }) => Array.from({ length: height }, (_, n) => `${x} ${y + n}`));

test('modules that fill a hull of any size take each of its cells once', () => {
  for (let slots = 4; slots <= 300; slots += 1) {
    const sizes = [1, Math.floor(slots / 3), 1];
    sizes.push(slots - sizes[1] - 2);
    const { hold, modules } = layOutHull(slots, sizes);
    expect(modules.map(({ inside }) => cellsOf(inside).length)).toEqual(sizes);
    expect(new Set(modules.flatMap(({ inside }) => cellsOf(inside)))).toEqual(new Set(cellsOf(hold)));
    expect(modules.flatMap(({ outside }) => outside)).toEqual([]);
  }
});

test('what does not fit lies beyond the bow, up to a hull’s worth', () => {
  const { length, modules } = layOutHull(20, [18, 5, 9999]);
  expect(modules.map(({ inside }) => cellsOf(inside).length)).toEqual([18, 2, 0]);
  expect(modules.map(({ outside }) => cellsOf(outside).length)).toEqual([0, 3, 17]);
  expect(modules.flatMap(({ outside }) => outside).every(({ x }) => x > length)).toBe(true);
});
