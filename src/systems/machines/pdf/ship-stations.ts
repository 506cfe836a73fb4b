import type { Content } from 'pdfmake/interfaces';
import type { Block, Item } from '#core/blocks.ts';
import { allOf } from '#core/rules/format.ts';
import { beside, type Cell, heading, label, sum } from '#sheet/pdf/parts/layout.ts';
import { COLOUR, TYPE } from '#sheet/pdf/theme.ts';

export interface PrintedStation {
  name: string;
  /** Who is at it. */
  hands: string[];
  blocks: Block[];
}

const [COLUMNS, GAP] = [3, 12];
/** A column with more letters than this may not fit on a page. */
const MOST_TOGETHER = 2500;
/** Keeps a column that says little from being too narrow to read. */
const LEAST_LETTERS = 150;

function textOf({ summary, figures = [] }: Item): Content[] {
  if (summary) return [summary];
  return figures.flatMap(({ label: name, text }): Content[] => [
    { text: `${name}: `, color: COLOUR.muted },
    `${text}. `,
  ]);
}

/** Each name in bold before what it does. Those that do the same share a line. */
function blockLines({ title, items = [], notes = [] }: Block): Content[] {
  const alike = new Map<string, Item[]>();
  for (const item of items) {
    const key = item.summary ?? item.id;
    alike.set(key, [...(alike.get(key) ?? []), item]);
  }
  const lines = Array.from(alike.values(), (same): Content => {
    const names = same.map(({ name }, index) => (index > 0 ? name.toLowerCase() : name));
    return {
      text: [{ text: `${allOf(names)}. `, bold: true }, ...textOf(same[0]!)],
      fontSize: 7,
      margin: [0, 0, 0, 1.5],
    };
  });
  const remarks: Content[] = notes.length > 0 ? [{ text: notes.join(' '), ...TYPE.small, fontSize: 6.5 }] : [];
  return [{ ...label(title), margin: [0, 2.5, 0, 1.5] }, ...lines, ...remarks];
}

function lettersIn(stations: PrintedStation[]): number {
  const texts = stations
    .flatMap(({ blocks }) => blocks)
    .flatMap(({ items = [], notes = [] }) => [
      ...notes,
      ...items.flatMap(({ name, summary = '', figures = [] }) => [
        name,
        summary,
        ...figures.map(({ text = '' }) => text),
      ]),
    ]);
  return sum(texts.map((text) => text.length));
}

function printed({ name, hands, blocks }: PrintedStation, width: number): Content[] {
  // Several gunners are named beside their guns.
  return [heading(name, width, hands.length === 1 && hands[0] !== name ? hands[0] : ''), ...blocks.flatMap(blockLines)];
}

/** What each station can do, in a column of its own. A further one goes under the shortest. */
export function stationColumns(stations: PrintedStation[], width: number): Content[] {
  const columns: PrintedStation[][] = [];
  for (const station of stations.filter(({ blocks }) => blocks.length > 0)) {
    if (columns.length < COLUMNS) columns.push([station]);
    else columns.toSorted((a, b) => lettersIn(a) - lettersIn(b))[0]!.push(station);
  }
  if (columns.length === 0) return [];
  // The more a column says the wider it is, so that they end level.
  const weights = columns.map((column) => lettersIn(column) + LEAST_LETTERS);
  const cells = columns.map((column, index): Cell => {
    const own = ((width - GAP * (columns.length - 1)) * weights[index]!) / sum(weights);
    return [own, column.flatMap((station) => printed(station, own))];
  });
  return [{ stack: [beside(cells, GAP)], unbreakable: columns.every((one) => lettersIn(one) <= MOST_TOGETHER) }];
}
