import type { CanvasElement, CanvasRect, Content } from 'pdfmake/interfaces';
import type { Block, Item } from '#core/blocks.ts';
import { withId } from '#core/rules/lookups.ts';
import { formatNumber } from '#core/rules/format.ts';
import type { Rules } from '#core/rules/rules.ts';
import { beside, type Cell, dotted, heading, label, ruled, section } from '#sheet/pdf/parts/layout.ts';
import { line, pencilBox, pip, pips, placed } from '#sheet/pdf/parts/shapes.ts';
import { figure } from '#sheet/pdf/parts/tile.ts';
import { NONE, tagsOf } from '#sheet/pdf/parts/wording.ts';
import { COLOUR, TYPE } from '#sheet/pdf/theme.ts';
import { BRIDGE, structureOf } from '#systems/machines/ship/parts.ts';
import { routable } from '#systems/machines/ship/rerouting.ts';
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
    columns.some(({ name }) => name) ? [...title, row('', ({ name }) => label(name, { alignment: 'center' }))] : title,
    rows.map((one) => ruled(width, one, 1.5)),
  );
}

const [SHOTS_IN_A_ROW, MOST_SHOTS, SHOT] = [10, 30, 4.6];

/** A pip for each shot of a clip, or a box where they would not fit. */
function shotMarks({ figures = [] }: Item): Content {
  const shots = withId(figures, 'clip')?.value?.total ?? 0;
  if (shots < 1 || shots > MOST_SHOTS) return { canvas: [pencilBox(4, 1, 63, 15)] };
  const rows = Array.from({ length: Math.ceil(shots / SHOTS_IN_A_ROW) }, (_, row) =>
    Math.min(SHOTS_IN_A_ROW, shots - row * SHOTS_IN_A_ROW),
  );
  return { stack: rows.map((count): Content => ({ canvas: pips(count, SHOT), margin: [4, 1.5, 0, 0] })) };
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
    { name: 'Shots fired', width: 70, cell: shotMarks },
    { name: 'Clips', width: 30, cell: () => ({ canvas: [pencilBox(3, 1, 27, 15)] }) },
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

/** "Shield Projector × 3". */
function tallied(names: string[]): string[] {
  return Array.from(new Set(names), (name) => {
    const count = names.filter((one) => one === name).length;
    return count > 1 ? `${name} × ${count}` : name;
  });
}

/** The modules, then the bridge and the hull, each with what can be marked of it in play. */
export function shipModuleList(rules: Rules, modules: Block, ship: ShipSheet, width: number): Content[] {
  const structure = structureOf(rules).map(({ key, name, penalty }) => ({
    id: key,
    name,
    figures: [{ id: 'targeting', label: '', text: formatNumber(penalty) }],
  }));
  const block = { ...modules, items: [...(modules.items ?? []), ...structure] };
  const marked = (name: string, can: (item: Item, index: number) => boolean): Column => ({
    name,
    width: 38,
    cell: (item, index) => (can(item, index) ? { canvas: [pip(15.5, 1.5)] } : ''),
  });
  const fed = new Set(routable(rules, ship).map(({ uid }) => uid));
  const columns: Column[] = [
    columnOf(block, 'slots', 28),
    columnOf(block, 'power', 28),
    columnOf(block, 'targeting', 42),
    ...Object.values(REROUTED).map((name) =>
      marked(name, ({ id }, index) => index < ship.modules.length && fed.has(id)),
    ),
    {
      name: 'Damaged',
      width: 38,
      // An engine loses speed by degrees.
      cell: (_, index) => ({
        canvas: [ship.modules[index]?.role === 'engine' ? pencilBox(6, 0, 26, 9.5) : pip(15.5, 1.5)],
      }),
    },
    marked('Breached', ({ id }, index) => index < ship.modules.length || id === BRIDGE),
  ];
  function lead({ name, effects = [] }: Item, index: number, room: number): Content {
    const role = ship.modules[index]?.role;
    const color = role ? TINTS[role] : 'white';
    const text = [
      { text: name, bold: true },
      { text: `   ${dotted(tallied(effects))}`, ...TYPE.small },
    ];
    const cells: Cell[] = [
      [10, { canvas: [{ type: 'rect', x: 0, y: 1.2, w: 7, h: 7, color, lineColor: COLOUR.frame, lineWidth: 0.5 }] }],
      [20, { text: role ? String(index + 1) : '', color: COLOUR.muted }],
      [room - 30, { text }],
    ];
    return beside(cells, 0);
  }
  const note = dotted(block.figures?.map((one) => `${one.label}: ${one.text}`) ?? []);
  return table([heading(block.title, width, note), slotsDiagram(ship, width)], width, block, columns, lead);
}

export function journeyList(block: Block, width: number): Content[] {
  const time = columnOf(block, 'time', 90, (text = NONE) => ({ text, bold: true, alignment: 'center' }));
  return table([heading(block.title, width)], width, block, [{ ...time, name: '' }], ({ name, detail }) => ({
    text: [
      { text: name, bold: true },
      { text: `   ${detail}`, ...TYPE.small },
    ],
  }));
}
