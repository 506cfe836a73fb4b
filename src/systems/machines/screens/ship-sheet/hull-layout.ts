// The deck plan, in cells: x runs from the stern to the bow, and y from one side to the other.

/** Cells above each other in one column. */
export interface Run {
  x: number;
  y: number;
  height: number;
}

export interface HullLayout {
  rows: number;
  /** The hull's own slots. */
  hold: Run[];
  /** Where the bow ends. */
  length: number;
  /** With whatever floats ahead of the bow. */
  width: number;
  /** For each module, its cells in the hull and those that do not fit. */
  modules: { inside: Run[]; outside: Run[] }[];
}

/** The cells `from` up to `to`, of `count`. Columns fill up and down by turns, so a module is all of a piece. */
function runs(from: number, to: number, count: number, rows: number, left = 0): Run[] {
  const found: Run[] = [];
  const end = Math.min(to, count);
  for (let cell = Math.max(from, 0); cell < end; cell += found.at(-1)!.height) {
    const column = Math.floor(cell / rows);
    const tall = Math.min(rows, count - column * rows);
    const before = cell - column * rows;
    const height = Math.min(tall - before, end - cell);
    found.push({ x: left + column, y: (rows - tall) / 2 + (column % 2 ? tall - before - height : before), height });
  }
  return found;
}

/** No more is drawn outside than a hull's worth, or the hull would shrink to a dot. */
export function layOutHull(slots: number, sizes: number[]): HullLayout {
  const room = Math.max(slots, 0);
  const rows = Math.max(1, Math.round(Math.sqrt(room / 3.5)));
  const hold = runs(0, room, room, rows);
  const length = hold.length + rows * 1.1 + 0.4;
  const over = Math.min(sizes.reduce((sum, size) => sum + size, 0) - room, Math.max(room, 4));
  let start = 0;
  const modules = sizes.map((size) => {
    const from = start;
    start += size;
    return {
      inside: runs(from, start, room, rows),
      outside: runs(from - room, start - room, over, rows, length + 0.4),
    };
  });
  return { rows, hold, length, width: length + (over > 0 ? 0.4 + Math.ceil(over / rows) : 0), modules };
}

const GAP = 0.11;

/** One shape for all of a module's runs: each a little smaller than its cells, and bridged to the next. */
export function shapeOf(cells: Run[]): string {
  const box = (x: number, width: number, top: number, bottom: number): string =>
    bottom > top ? `M${x} ${top + GAP}h${width}V${bottom - GAP}h${-width}z` : '';
  return cells
    .map(({ x, y, height }, index) => {
      const next = cells[index + 1];
      const bridge = next && box(x + 0.5, 1, Math.max(y, next.y), Math.min(y + height, next.y + next.height));
      return box(x + GAP, 1 - 2 * GAP, y, y + height) + (bridge ?? '');
    })
    .join('');
}

/** The middle of a module's tallest part, and how many cells wide a mark there may be. */
export function markOf(cells: Run[]): { x: number; y: number; size: number } {
  const tallest = Math.max(...cells.map(({ height }) => height));
  const first = cells.findIndex(({ height }) => height === tallest);
  const { x, y } = cells[first]!;
  const wide = cells.filter((run) => run.height === tallest && run.y === y).length;
  return { x: x + wide / 2, y: y + tallest / 2, size: Math.min(wide, tallest) };
}
