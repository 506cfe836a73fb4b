import type { Content } from 'pdfmake/interfaces';
import type { Block, Figure, Item } from '#core/blocks.ts';
import { several } from '#sheet/model/figures.ts';
import { blocksIn, figuresIn, pullOut } from '#sheet/model/parts.ts';
import { formatNumber } from '#core/rules/format.ts';
import type { PageContext } from '#sheet/pdf/job.ts';
import { grid } from '#sheet/pdf/parts/grid.ts';
import { beside, type Cell, dotted, heading, share, sum } from '#sheet/pdf/parts/layout.ts';
import { mastheadGrowth } from '#sheet/pdf/parts/masthead.ts';
import { line, placed } from '#sheet/pdf/parts/shapes.ts';
import { columnHeads, columnsOf, FIGURES_WIDTH, rowFigures } from '#sheet/pdf/parts/table.ts';
import { NBSP, NONE } from '#sheet/pdf/parts/wording.ts';
import { cutToFit, LEADING, lineCount, textHeight } from '#sheet/pdf/text/measure.ts';
import { COLOUR, TYPE } from '#sheet/pdf/theme.ts';
import { vitals } from './combat.ts';
import { type NameList, nameListsOf } from './one-page-lists.ts';

// Everything here has a known height, so that any character fits. What is left out is counted in its place.

const SIZE = { weapon: 8.5, remarks: 6.5, skill: 7, list: 7.5 };
const HEIGHT = { vitals: 312, heading: 26, skill: 10.5, line: SIZE.list * LEADING };
const MOST_WEAPONS = 6;
const SKILL_COLUMNS = 5;
const MOST_SKILLS = 55;
/** Weapons give way until each list of names has as many lines as this, if it needs them. */
const FEWEST_LINES = 2;
const RANGE = 44;
/** What the figures after a suit's name may take of its heading. */
const SUIT_FIGURES = 290;

function leftOut(count: number): string {
  return count > 0 ? `${formatNumber(count)} more on the full sheet` : '';
}

function nameWidthIn(width: number): number {
  return width - RANGE - FIGURES_WIDTH;
}

interface Row {
  content: Content;
  height: number;
}

function weaponRow(weapon: Item, width: number): Row {
  const nameWidth = nameWidthIn(width);
  const { tags = [], keywords = [], figures } = weapon;
  const name = several(weapon, NBSP);
  const remarks = dotted([...tags.map(({ tone, text }) => tone && text), ...keywords.map(({ label }) => label)]);
  const range = figures?.find(({ id }) => id === 'range')?.text ?? NONE;
  const underName = 2.2 + textHeight(name, SIZE.weapon, nameWidth);
  const height = underName + 0.8 + textHeight(remarks, SIZE.remarks, width);
  const content = [
    placed(0, 3, nameWidth, { text: name, bold: true, fontSize: SIZE.weapon }),
    placed(0, underName, width, { text: remarks, fontSize: SIZE.remarks, color: COLOUR.accent }),
    placed(nameWidth, 0.5, width - nameWidth - RANGE, rowFigures(weapon)),
    placed(width - RANGE, 4.2, RANGE, { text: range, fontSize: 7.5, alignment: 'center' }),
    { canvas: [line(0, height, width, height)] },
  ];
  return { content, height };
}

/** As many as the room holds. Bare hands come first, and are the first to go. */
function weaponRows(weapons: Item[], width: number, room: number): Row[] {
  const rows = weapons.slice(0, MOST_WEAPONS + 1).map((weapon) => weaponRow(weapon, width));
  const fits = (some: Row[]): boolean => some.length <= MOST_WEAPONS && sum(some.map(({ height }) => height)) <= room;
  if (fits(rows)) return rows;
  return rows.slice(1).reduce<Row[]>((shown, row) => (fits([...shown, row]) ? [...shown, row] : shown), []);
}

function weaponList(block: Block, rows: Row[], width: number): Content[] {
  const nameWidth = nameWidthIn(width);
  return [
    placed(nameWidth, 12.6, width - nameWidth, columnHeads([...columnsOf(block), ['Range', RANGE]])),
    heading(block.title, width, leftOut(block.items!.length - rows.length)),
    ...rows.map(({ content }) => content),
  ];
}

/** Only homebrew makes too many, and then the untrained go first. */
function skillList(all: Figure[], rows: number, width: number): Content[] {
  const skills = all
    .toSorted((a, b) => Number(a.skill!.untrained) - Number(b.skill!.untrained))
    .slice(0, rows * SKILL_COLUMNS)
    .toSorted((a, b) => a.label.localeCompare(b.label, 'en'));
  const gap = 9;
  const column = share(width, SKILL_COLUMNS, gap);
  const row = ({ label, text = NONE, skill }: Figure): Content => {
    const { untrained, unusable } = skill!;
    const style = { fontSize: SIZE.skill, bold: !untrained, color: untrained ? COLOUR.muted : COLOUR.ink };
    return [
      placed(0, 1.4, column, { text: cutToFit(label, SIZE.skill, column - 14), ...style }),
      placed(0, 1.4, column, { text: unusable ? '×' : text, ...style, alignment: 'right' }),
      { canvas: [line(0, HEIGHT.skill, column, HEIGHT.skill)] },
    ];
  };
  const columns = Array.from({ length: SKILL_COLUMNS }, (_, n): Cell => [
    column,
    skills.slice(n * rows, (n + 1) * rows).map(row),
  ]);
  const note = dotted(['Bold is trained; × cannot be used untrained', leftOut(all.length - skills.length)]);
  return [heading('Skills', width, note), beside(columns, gap)];
}

function linesFor(names: string[], width: number): number {
  return lineCount(names.join(' · '), SIZE.list, width);
}

function nameList({ title, note, names, unnamed }: NameList, width: number, lines: number): Content[] {
  const shown = names.reduce<string[]>(
    (some, name) => (linesFor([...some, name], width) > lines ? some : [...some, name]),
    [],
  );
  return [
    heading(title, width, dotted([note, leftOut(names.length - shown.length + unnamed)])),
    { text: shown.join(' · ') || ' ', fontSize: SIZE.list },
  ];
}

/** Deals the lines out in turn, to the lists that still need one. Each has one at least. */
function dealt(lines: number, needs: number[]): number[] {
  const shares = needs.map(() => 1);
  for (let round = 2; round <= lines; round++) {
    for (const [index, need] of needs.entries()) if (need >= round && sum(shares) < lines) shares[index] = round;
  }
  return shares;
}

export function onePage(context: PageContext): Content[] {
  const { sections, width, height } = context;
  const [[armour, weapons]] = pullOut(blocksIn(sections, 'combat'), ['armour', 'weapons']);
  const skills = figuresIn(blocksIn(sections, 'skills')).filter(({ skill }) => skill);
  const skillRows = Math.ceil(Math.min(skills.length, MOST_SKILLS) / SKILL_COLUMNS);
  const lists = nameListsOf(context);
  const needs = lists.map(({ names }) => linesFor(names, width));
  const fixed = HEIGHT.vitals + mastheadGrowth(context) + (2 + lists.length) * HEIGHT.heading;
  const room = height - fixed - skillRows * HEIGHT.skill;
  const keptForLists = sum(needs.map((need) => Math.min(need, FEWEST_LINES))) * HEIGHT.line;
  const rows = weaponRows(weapons!.items!, width, room - keptForLists);
  const shares = dealt(Math.floor((room - sum(rows.map((row) => row.height))) / HEIGHT.line), needs);
  // The list of gear has its whole name.
  const figures = armour!.figures!.map((one) =>
    one.id === 'suit' ? { ...one, text: cutToFit(one.text!, TYPE.small.fontSize, width - SUIT_FIGURES) } : one,
  );
  return [
    ...vitals(context),
    ...grid({ ...armour!, figures, notes: [] }, width),
    ...weaponList(weapons!, rows, width),
    ...skillList(skills, skillRows, width),
    ...lists.flatMap((list, index) => nameList(list, width, shares[index]!)),
  ];
}
