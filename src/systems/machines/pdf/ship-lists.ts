import type { Content } from 'pdfmake/interfaces';
import type { Gun, ModuleLine, ShipSheet } from '#systems/machines/ship/sheet.ts';
import { formatNumber, signed } from '#core/rules/format.ts';
import { COLOUR, TYPE } from '#sheet/pdf/theme.ts';
import { beside, dotted, heading, label, ruled, section } from '#sheet/pdf/parts/blocks.ts';
import { present } from '#sheet/model/parts.ts';
import { pencilBox, pip } from '#sheet/pdf/parts/shapes.ts';
import { slotsDiagram, TINTS } from '#sheet/pdf/parts/slots.ts';
import { figure } from '#sheet/pdf/parts/tile.ts';
import { NONE, total } from '#sheet/pdf/parts/wording.ts';

interface Column<Row> {
  name: string;
  width: number;
  cell: (row: Row, width: number) => Content;
}

const centred = (text: string): Content => ({ text, alignment: 'center' });
const mark = (_: unknown, width: number): Content => ({ canvas: [pip(width / 2 - 3.5, 1.5)] });

/** A heading, the columns' names, and a ruled row for each; `lead` takes the width that the columns leave. */
function table<Row>(
  title: Content[],
  width: number,
  rows: Row[],
  columns: Column<Row>[],
  lead: (row: Row, width: number, index: number) => Content,
): Content[] {
  const first = columns.reduce((left, column) => left - column.width, width);
  const row = (start: Content, cell: (column: Column<Row>) => Content): Content =>
    beside([[first, start], ...columns.map((column): [number, Content] => [column.width, cell(column)])], 0);
  return section(
    [...title, row('', ({ name }) => label(name, { alignment: 'center' }))],
    rows.map((one, index) =>
      ruled(
        width,
        row(lead(one, first, index), (column) => column.cell(one, column.width)),
        2,
      ),
    ),
  );
}

const GUN_COLUMNS: Column<Gun>[] = [
  { name: 'Attack', width: 38, cell: ({ attack }, width) => figure(total(attack), width, 11.5) },
  { name: 'Damage', width: 38, cell: ({ damage }, width) => figure(total(damage), width, 11.5) },
  { name: 'Type', width: 46, cell: ({ damageType }) => centred(damageType ?? NONE) },
  { name: 'Pen.', width: 26, cell: ({ penetration }) => centred(total(penetration)) },
  { name: 'Reload', width: 34, cell: ({ reload }) => centred(total(reload)) },
  { name: 'Clip', width: 28, cell: ({ clip }) => centred(total(clip)) },
  { name: 'Ammunition', width: 70, cell: (_, width) => ({ canvas: [pencilBox(4, 0, width - 4, 15)] }) },
];

export function gunList({ guns }: ShipSheet, width: number): Content[] {
  return table([heading('Guns', width)], width, guns, GUN_COLUMNS, ({ name, gunner, specials, notes }) => [
    { text: name, ...TYPE.name },
    {
      text: dotted([
        gunner ? `Fired by ${gunner}` : 'Add the gunner’s Attack',
        ...specials.map((one) => one.label),
        ...notes,
      ]),
      ...TYPE.small,
    },
  ]);
}

const MODULE_COLUMNS: Column<ModuleLine>[] = [
  { name: 'Slots', width: 34, cell: ({ slots }) => centred(total(slots)) },
  { name: 'Power', width: 34, cell: ({ power }) => centred(power === 0 ? NONE : signed(power)) },
  { name: 'To target', width: 44, cell: ({ targeting }) => centred(total(targeting)) },
  { name: 'Starved', width: 38, cell: (module, width) => (module.power < 0 ? mark(module, width) : '') },
  { name: 'Boosted', width: 38, cell: (module, width) => (module.power < 0 ? mark(module, width) : '') },
  { name: 'Damaged', width: 38, cell: mark },
];

function moduleLead({ name, role, effect, gun, technology }: ModuleLine, width: number, index: number): Content {
  const fitted = technology.map((one) =>
    present([one.name, one.detail && `(${one.detail})`, one.state === 'dormant' && '(dormant)']).join(' '),
  );
  const text = [
    { text: name, bold: true },
    { text: `   ${dotted([effect, gun?.name, ...fitted])}`, ...TYPE.small },
  ];
  return beside(
    [
      [
        10,
        {
          canvas: [
            { type: 'rect', x: 0, y: 1.2, w: 7, h: 7, color: TINTS[role], lineColor: COLOUR.frame, lineWidth: 0.5 },
          ],
        },
      ],
      [20, { text: String(index + 1), color: COLOUR.muted }],
      [width - 30, { text }],
    ],
    0,
  );
}

export function moduleList(ship: ShipSheet, width: number): Content[] {
  const use = [ship.slots, ship.power].map(
    ({ name, spent, total: all }) => `${name}: ${formatNumber(spent)} of ${formatNumber(all)}`,
  );
  const note = dotted([...use, ship.techPoints.spent > 0 && `${formatNumber(ship.techPoints.spent)} tech points`]);
  return table(
    [heading('Modules', width, note), slotsDiagram(ship, width)],
    width,
    ship.modules,
    MODULE_COLUMNS,
    moduleLead,
  );
}

export function reroutingList({ rerouting }: ShipSheet, width: number, check: string): Content[] {
  const columns: Column<ShipSheet['rerouting'][number]>[] = [
    { name: 'Starved', width: 170, cell: ({ from }) => centred(from) },
    { name: 'Boosted', width: 170, cell: ({ to }) => centred(to) },
  ];
  return table([heading('Rerouting power', width, check)], width, rerouting, columns, ({ name }) => ({
    text: name,
    bold: true,
  }));
}
