import type { Content, ContentText, TableCell } from 'pdfmake/interfaces';
import type { Block, Figure, Item } from '#core/blocks.ts';
import type { Roll } from '#core/engine/sheet.ts';
import { counted, signed } from '#core/rules/format.ts';
import { several } from '#sheet/model/figures.ts';
import { figuresIn, itemsIn, pullOut, present } from '#sheet/model/parts.ts';
import { COLOUR, TYPE } from '#sheet/pdf/theme.ts';
import { beside, type Cell, dotted, heading, inPairs, label, section, sum } from './layout.ts';
import { pencilBox, pips } from './shapes.ts';
import { figure } from './tile.ts';
import { figureText, fumbles, NBSP, NONE, opens, sentence, tagsOf } from './wording.ts';

const AMMUNITION = 76;
const MOST_PIPS = 30;

interface Column {
  /** The figure that it shows, or a part of. */
  id: string;
  width: number;
  /** For a part of a figure. The figure itself stands under its own label. */
  name?: string;
  text?: (figure: Figure) => string | undefined;
  /** The three that are read every round stand out. */
  strong?: boolean;
}

function ofRoll(words: (roll: Roll) => string): Column['text'] {
  return ({ value }) => value?.roll && words(value.roll);
}

const COLUMNS: Column[] = [
  { id: 'attack', width: 31, strong: true },
  { id: 'initiative', width: 37, strong: true },
  { id: 'damage', width: 33, strong: true },
  { id: 'damage', width: 37, name: 'Type', text: ({ caption }) => caption },
  { id: 'penetration', width: 26 },
  { id: 'attack', width: 22, name: 'Open', text: ofRoll(opens) },
  { id: 'attack', width: 31, name: 'Fumble', text: ofRoll(fumbles) },
  { id: 'extra-attack', width: 54 },
  { id: 'reload', width: 33, text: ({ text, value }) => (value?.total ? counted(value.total, 'action') : text) },
  { id: 'clip', width: 20 },
];
const COLUMN_IDS = COLUMNS.map(({ id }) => id);
export const FIGURES_WIDTH = sum(COLUMNS.map(({ width }) => width));

/** The columns' headings, with their widths. */
export function columnsOf({ items = [] }: Block): [name: string, width: number][] {
  const [figures] = pullOut(figuresIn(items), COLUMN_IDS);
  return COLUMNS.map(({ name, width }, index) => [name ?? figures[index]?.short ?? figures[index]?.label ?? '', width]);
}

export function columnHeads(columns: [name: string, width: number][]): Content {
  const heads = columns.map(([name, width]): Cell => [width, label(name, { alignment: 'center' })]);
  return beside(heads, 0);
}

/** Shots in the clip, or grenades in hand: pips to cross off, or a box where they would be too many. */
function ammunition(count = 0): Content {
  if (count <= 0) return '';
  if (count > MOST_PIPS) return { canvas: [pencilBox(0, 0, AMMUNITION - 4, 14)], margin: [4, 1, 0, 0] };
  const rows = Array.from({ length: Math.ceil(count / 10) }, (_, row) => Math.min(10, count - row * 10));
  return {
    stack: rows.map((length) => ({ canvas: pips(length, 5.5), margin: [0, 0, 0, 1.5] })),
    margin: [4, 3.5, 0, 0],
  };
}

function rangeRuns({ label: name, steps = [] }: Figure): ContentText[] {
  return [
    { text: `${name}:  `, color: COLOUR.muted },
    ...steps.flatMap(({ short = '', amount }, index) => [
      { text: `${index < steps.length - 1 ? 'to ' : ''}${short} `.replaceAll(' ', NBSP) },
      { text: `${signed(amount)}     `, bold: true },
    ]),
  ];
}

/** Under the columns: range bands, and then keywords, the figures that have no column, and notes. */
function details({ figures, keywords: words = [], notes = [] }: Item): ContentText[][] {
  const [[range, shock], rest] = pullOut(figures, ['range', 'electrical-damage', ...COLUMN_IDS]);
  const bands = range?.steps?.length ? rangeRuns(range) : [];
  const labels = dotted(words.map((word) => word.label));
  const others = dotted([
    range && bands.length === 0 && figureText({ ...range, short: undefined }),
    shock && `${figureText({ ...shock, short: undefined })}, as a separate hit`,
    ...rest.map(figureText),
    ...notes,
  ]);
  const remarks = present<ContentText>([
    labels && { text: labels, bold: true, color: COLOUR.accent },
    others && { text: labels ? `  ·  ${others}` : others, color: COLOUR.muted },
  ]);
  return [bands, remarks].filter((runs) => runs.length > 0);
}

export function rowFigures(item: Item): Content {
  const [figures] = pullOut(item.figures, COLUMN_IDS);
  const cells = COLUMNS.map(({ width, strong, text: textOf = (one) => one.text }, index): Cell => {
    const text = (figures[index] && textOf(figures[index])) ?? NONE;
    return [
      width,
      strong ? figure(text, width, 11.5) : { text, fontSize: 7.5, alignment: 'center', margin: [0, 3.7, 0, 0] },
    ];
  });
  return beside(cells, 0);
}

function row(item: Item): TableCell[] {
  return [
    [
      { text: several(item, NBSP), ...TYPE.name, margin: [0, 2, 4, 0] },
      { text: dotted(tagsOf(item)), ...TYPE.small, margin: [0, 0, 4, 0] },
    ],
    [rowFigures(item), ...details(item).map((text): Content => ({ text, fontSize: 7, margin: [4, 1, 0, 0] }))],
    ammunition(item.uses),
  ];
}

export function table(block: Block, width: number): Content {
  return {
    table: {
      widths: [width - FIGURES_WIDTH - AMMUNITION, FIGURES_WIDTH, AMMUNITION],
      // The heading repeats when the table runs on to another page.
      headerRows: 1,
      keepWithHeaderRows: 1,
      dontBreakRows: true,
      body: [
        [
          { text: block.title.toUpperCase(), ...TYPE.heading },
          { stack: [columnHeads(columnsOf(block))], margin: [0, 2.6, 0, 0] },
          { ...label('Ammunition'), margin: [4, 2.6, 0, 0] },
        ],
        ...(block.items ?? []).map(row),
      ],
    },
    layout: {
      hLineWidth: (index) => [0, 0.9][index] ?? 0.5,
      hLineColor: (index) => (index === 1 ? COLOUR.accent : COLOUR.rule),
      vLineWidth: () => 0,
      paddingLeft: () => 0,
      paddingRight: () => 0,
      paddingTop: (index) => (index === 0 ? 0 : 2.5),
      paddingBottom: (index) => (index === 0 ? 1.5 : 2.5),
    },
    margin: [0, 10, 0, 0],
  };
}

/** Each keyword of these blocks' items, explained once. */
export function keywords(blocks: Block[], width: number): Content[] {
  const all = itemsIn(blocks).flatMap((item) => item.keywords ?? []);
  const entries = [...new Map(all.map(({ id, summary }) => [id, summary]))].map(([id, summary]): Content => {
    const labels = new Set(all.filter((word) => word.id === id).map((word) => word.label));
    return {
      text: [{ text: `${sentence([...labels].join(', '))} `, bold: true, color: COLOUR.accent }, summary],
      fontSize: 7.5,
      margin: [0, 1, 0, 1.5],
    };
  });
  return section(heading('Weapon specials', width), inPairs(width, entries));
}
