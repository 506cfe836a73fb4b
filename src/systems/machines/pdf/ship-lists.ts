import type { Content } from 'pdfmake/interfaces';
import type { Block, Item } from '#core/blocks.ts';
import { withId } from '#core/rules/lookups.ts';
import { beside, type Cell, dotted, heading, label, ruled, section } from '#sheet/pdf/parts/layout.ts';
import { pencilBox, pip } from '#sheet/pdf/parts/shapes.ts';
import { figure } from '#sheet/pdf/parts/tile.ts';
import { NONE, tagsOf } from '#sheet/pdf/parts/wording.ts';
import { COLOUR, TYPE } from '#sheet/pdf/theme.ts';
import type { ShipSheet } from '#systems/machines/ship/sheet.ts';
import { REROUTED } from '#systems/machines/ship/tactics.ts';
import { slotsDiagram, TINTS } from './slots.ts';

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
