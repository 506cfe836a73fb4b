import type { Content } from 'pdfmake/interfaces';
import type { Block, Figure } from '#core/blocks.ts';
import { bonusText, sameBonus } from '#sheet/model/figures.ts';
import { blocksIn, figuresIn, isSkills, pullOut, pullFigures, present } from '#sheet/model/parts.ts';
import { anyBlocks } from '#sheet/pdf/parts/any-block.ts';
import type { PageContext } from '#sheet/pdf/job.ts';
import {
  beside,
  type Cell,
  dotted,
  heading,
  label,
  ruled,
  ruledRow,
  section,
  share,
  sum,
} from '#sheet/pdf/parts/layout.ts';
import { line, pencilBox, pip, PIP, placed } from '#sheet/pdf/parts/shapes.ts';
import { SIDEBAR, sidebar } from '#sheet/pdf/parts/sidebar.ts';
import { figure } from '#sheet/pdf/parts/tile.ts';
import { fumbles, NONE, opens } from '#sheet/pdf/parts/wording.ts';
import { COLOUR, TYPE } from '#sheet/pdf/theme.ts';
import { VITALS } from './combat.ts';

const GUTTER = 13;
const CELL = { mark: 10, characteristic: 16, total: 27, open: 18, fumble: 22 };

function mark({ untrained, unusable }: Partial<Figure['skill']> = {}): Content {
  const cross = [line(1, 1, PIP - 1, PIP - 1, COLOUR.muted), line(1, PIP - 1, PIP - 1, 1, COLOUR.muted)];
  return { canvas: unusable ? cross : [pip(0.5, 0.5, !untrained, PIP - 1)], margin: [0, 2, 0, 0] };
}

function skillRow({ label: name, text: total = NONE, value, skill }: Figure, width: number): Content {
  const color = skill?.untrained ? COLOUR.muted : COLOUR.ink;
  const aside = (text = ''): Content => ({
    text,
    ...TYPE.small,
    fontSize: 6.5,
    alignment: 'center',
    margin: [0, 2.5, 0, 0],
  });
  const nameWidth = width - sum(Object.values(CELL));
  const cells: Cell[] = [
    [CELL.mark, mark(skill)],
    [nameWidth, { text: name, fontSize: 8.5, color, bold: !skill?.untrained, margin: [0, 0.7, 0, 0] }],
    [CELL.characteristic, aside(skill?.characteristic)],
    [CELL.total, figure(total, CELL.total, 10, color)],
    [CELL.open, aside(value?.roll && opens(value.roll))],
    [CELL.fumble, aside(value?.roll && fumbles(value.roll))],
  ];
  const bonuses = dotted((value?.situational ?? []).filter(({ general }) => !general).map(bonusText));
  const note: Content = { text: bonuses, fontSize: 6.5, color: COLOUR.accent, margin: [CELL.mark, 0, 0, 0] };
  return ruled(width, present<Content>([beside(cells, 0), bonuses && note]), 2.4);
}

function blankRow({ label: name, skill }: Figure, width: number): Content {
  const room = CELL.total + CELL.open + CELL.fumble;
  const boxes = [
    pencilBox(0, 0, CELL.total - 2, 13),
    pencilBox(CELL.total, 0, CELL.open - 1, 13),
    pencilBox(CELL.total + CELL.open + 1, 0, CELL.fumble - 2, 13),
  ];
  const cells: Cell[] = [
    [CELL.mark, { canvas: [pip(0.5, 3.5, false, PIP - 1)] }],
    [width - CELL.mark - CELL.characteristic - room, { text: name, fontSize: 8.5, margin: [0, 1.5, 0, 0] }],
    [CELL.characteristic, { text: skill?.characteristic ?? '', ...TYPE.small, fontSize: 6.5, margin: [0, 3, 0, 0] }],
    [room, { canvas: boxes }],
  ];
  return ruledRow(width, cells, 2.4);
}

function fieldBlock({ title: name, figures: skills = [] }: Block, width: number, blank: boolean): Content[] {
  const small = { fontSize: 5, alignment: 'center', characterSpacing: 0 } as const;
  const title = [
    placed(width - CELL.fumble - CELL.open, 14, CELL.open, label('Open', small)),
    placed(width - CELL.fumble, 14, CELL.fumble, label('Fumble', small)),
    heading(name, width),
  ];
  const rows = skills.map((skill) => (blank ? blankRow : skillRow)(skill, width));
  return section(title, rows);
}

/** Whole fields, in two columns of about one length. */
function halves(fields: Block[]): Block[][] {
  const rows = (some: Block[]): number => sum(some.map(({ figures = [] }) => figures.length + 1.5));
  const longer = fields.map((_, at) => Math.max(rows(fields.slice(0, at)), rows(fields.slice(at))));
  const at = longer.indexOf(Math.min(...longer));
  return [fields.slice(0, at), fields.slice(at)];
}

function legend(): Content {
  const key = (untrained: boolean, unusable: boolean, text: string, width: number): Cell[] => [
    [CELL.mark, mark({ untrained, unusable })],
    [width, { text, ...TYPE.small, margin: [0, 1.5, 0, 0] }],
  ];
  const keys = [
    ...key(false, false, 'Trained', 38),
    ...key(true, false, 'Untrained: the penalty is counted', 120),
    ...key(true, true, 'Cannot be used untrained', 96),
  ];
  const how: Content = {
    text: 'Roll d100 and add the total. An open roll earns a second die.',
    ...TYPE.small,
    margin: [0, 1.5, 0, 0],
  };
  return { stack: [beside([...keys, [200, how]], 0)], margin: [0, 6, 0, 0] };
}

/** What is so wide that it is not printed beside each skill. */
function generalBonuses(fields: Block[], block: Block): Block {
  const listed = figuresIn(fields).flatMap(({ value }) => value?.situational ?? []);
  return {
    ...block,
    bonuses: block.bonuses?.filter((bonus) => listed.some((one) => one.general && sameBonus(one, bonus))),
  };
}

export function skillsPage({ sections, width, blank }: PageContext): Content[] {
  const column = share(width - SIDEBAR - GUTTER, 2, GUTTER);
  const [[difficulties], blocks] = pullOut(blocksIn(sections, 'skills'), ['difficulties']);
  const [[situational]] = pullOut(blocksIn(sections, 'combat'), ['situational']);
  const [, body] = pullFigures(blocksIn(sections, 'body'), VITALS);
  const fields = blocks.filter(isSkills);
  // The sidebar has no room for items.
  const wide = [...blocks.filter((block) => !isSkills(block)), ...body.filter(({ items }) => items?.length)];
  const narrow = body.filter((block) => !wide.includes(block));
  const columns = halves(fields).map((half): Cell => [
    column,
    half.flatMap((field) => fieldBlock(field, column, blank)),
  ]);
  return [
    beside([...columns, [SIDEBAR, sidebar(difficulties!, narrow, blank)]], GUTTER),
    ...(blank ? [] : [legend(), ...anyBlocks([...wide, situational && generalBonuses(fields, situational)], width)]),
  ];
}
