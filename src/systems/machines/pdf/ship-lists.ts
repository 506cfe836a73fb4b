import type { CanvasElement, CanvasRect, Content } from 'pdfmake/interfaces';
import type { Block, Item } from '#core/blocks.ts';
import { withId } from '#core/rules/lookups.ts';
import { beside, type Cell, dotted, heading, label, ruled, section } from '#sheet/pdf/parts/layout.ts';
import { line, pencilBox, pip, placed } from '#sheet/pdf/parts/shapes.ts';
import { figure } from '#sheet/pdf/parts/tile.ts';
import { NONE, tagsOf } from '#sheet/pdf/parts/wording.ts';
import { COLOUR, TYPE } from '#sheet/pdf/theme.ts';
import type { ShipModuleRole, ShipSheet } from '#systems/machines/ship/sheet.ts';
import { REROUTED } from '#systems/machines/ship/tactics/engineer.ts';

interface Column {
  name: string;
  width: number;
  cell: (item: Item, index: number) => Content;
}

const centred = (text = NONE): Content => ({ text, alignment: 'center' });

/** The column of the items' figures of one id, under their own label. */
function columnOf({ items = [] }: Block, id: string, width: number, draw = centred): Column {
  const { label: name = '', short = name } = withId(items[0]?.figures ?? [], id) ?? {};
  return { name: short, width, cell: ({ figures = [] }) => draw(withId(figures, id)?.text) };
}

/** A heading, the columns' names, and a ruled row for each; `lead` takes the width that the columns leave. */
function table(
  title: Content[],
  width: number,
  { items = [] }: Block,
  columns: Column[],
  lead: (item: Item, index: number, width: number) => Content,
): Content[] {
  const first = columns.reduce((left, column) => left - column.width, width);
  const row = (start: Content, cell: (column: Column) => Content): Content =>
    beside([[first, start], ...columns.map((column): Cell => [column.width, cell(column)])], 0);
  const rows = items.map((item, index) => row(lead(item, index, first), ({ cell }) => cell(item, index)));
  return section(
    [...title, row('', ({ name }) => label(name, { alignment: 'center' }))],
    rows.map((one) => ruled(width, one, 2)),
  );
}

export function gunList(guns: Block, width: number): Content[] {
  const large = (text = NONE): Content => figure(text, 38, 11.5);
  const columns: Column[] = [
    columnOf(guns, 'attack', 38, large),
    columnOf(guns, 'damage', 38, large),
    { name: 'Type', width: 46, cell: ({ figures = [] }) => centred(withId(figures, 'damage')?.caption) },
    columnOf(guns, 'penetration', 32),
    columnOf(guns, 'reload', 34),
    columnOf(guns, 'clip', 28),
    { name: 'Ammunition', width: 70, cell: () => ({ canvas: [pencilBox(4, 0, 66, 15)] }) },
  ];
  return table([heading(guns.title, width)], width, guns, columns, ({ name, tags, keywords = [], notes = [] }) => [
    { text: name, ...TYPE.name },
    { text: dotted([...tagsOf({ tags }), ...keywords.map((one) => one.label), ...notes]), ...TYPE.small },
  ]);
}

const HEIGHT = 22;
const NOSE = 20;
/** In points: narrower slots get no tick, and narrower modules no number. */
const [LEAST_TICK, LEAST_NUMBER] = [4, 10];

/** Pale, so that the numbers read on them and little ink is used. */
const TINTS: Record<ShipModuleRole, string> = {
  engine: '#bfe0e6',
  fold: '#d5d3f0',
  reactor: '#f7e3a8',
  'life-support': '#c9e8cb',
  quarters: '#e4efc4',
  weapon: '#f4c9c4',
  array: '#c8dbf6',
  facility: '#e2e5e9',
};

function span(x: number, w: number, look: Partial<CanvasRect>): CanvasElement {
  return { type: 'rect', x, y: 0, w, h: HEIGHT, ...look };
}

/** The hull as a row of slots, with each module numbered as in the list. What does not fit is ringed in red. */
function slotsDiagram({ modules, slots }: ShipSheet, width: number): Content {
  const room = width - NOSE;
  const count = Math.max(1, slots.total, slots.spent);
  const step = room / count;
  const shapes: CanvasElement[] = [];
  const numbers: Content[] = [];
  let x = 0;
  for (const [index, module] of modules.entries()) {
    const w = module.slots.total * step;
    const number: Content = { text: String(index + 1), bold: true, alignment: 'center', noWrap: true };
    shapes.push(span(x, w, { color: TINTS[module.role], lineColor: COLOUR.frame, lineWidth: 0.6 }));
    if (w >= LEAST_NUMBER) numbers.push(placed(x, 4.5 - HEIGHT, w, number));
    x += w;
  }
  for (let slot = 1; step >= LEAST_TICK && slot < count; slot += 1) {
    shapes.push(line(slot * step, HEIGHT - 4, slot * step, HEIGHT, COLOUR.frame));
  }
  const points = [
    { x: 0, y: 0 },
    { x: room, y: 0 },
    { x: width, y: HEIGHT / 2 },
    { x: room, y: HEIGHT },
    { x: 0, y: HEIGHT },
  ];
  shapes.push(line(room, 0, room, HEIGHT, COLOUR.frame));
  shapes.push({ type: 'polyline', closePath: true, points, lineColor: COLOUR.accent, lineWidth: 1.2 });
  if (slots.left < 0)
    shapes.push(span(slots.total * step, -slots.left * step, { lineColor: COLOUR.bad, lineWidth: 1.6 }));
  return { stack: [{ canvas: shapes }, ...numbers], margin: [0, 2, 0, 3] };
}

export function shipModuleList(block: Block, ship: ShipSheet, width: number): Content[] {
  const mark = (): Content => ({ canvas: [pip(15.5, 1.5)] });
  const ifPowered: Column['cell'] = (_, index) => (ship.modules[index]!.power < 0 ? mark() : '');
  const columns: Column[] = [
    columnOf(block, 'slots', 34),
    columnOf(block, 'power', 34),
    columnOf(block, 'targeting', 44),
    ...Object.values(REROUTED).map((name) => ({ name, width: 38, cell: ifPowered })),
    { name: 'Damaged', width: 38, cell: mark },
  ];
  function lead({ name, effects = [] }: Item, index: number, room: number): Content {
    const color = TINTS[ship.modules[index]!.role];
    const text = [
      { text: name, bold: true },
      { text: `   ${dotted(effects)}`, ...TYPE.small },
    ];
    const cells: Cell[] = [
      [10, { canvas: [{ type: 'rect', x: 0, y: 1.2, w: 7, h: 7, color, lineColor: COLOUR.frame, lineWidth: 0.5 }] }],
      [20, { text: String(index + 1), color: COLOUR.muted }],
      [room - 30, { text }],
    ];
    return beside(cells, 0);
  }
  const note = dotted(block.figures?.map((one) => `${one.label}: ${one.text}`) ?? []);
  return table([heading(block.title, width, note), slotsDiagram(ship, width)], width, block, columns, lead);
}

export function reroutingList(block: Block, width: number): Content[] {
  const [check, risk = ''] = block.notes ?? [];
  const columns = Object.keys(REROUTED).map((id) => columnOf(block, id, 170));
  return [
    ...table([heading(block.title, width, check)], width, block, columns, ({ name }) => ({ text: name, bold: true })),
    { text: risk, ...TYPE.small, margin: [0, 2, 0, 0] },
  ];
}
