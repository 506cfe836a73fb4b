import type { Content } from 'pdfmake/interfaces';
import type { PageContext } from '#sheet/pdf/job.ts';
import { cutToFit, emsOf, LEADING, lineCount } from '#sheet/pdf/text/measure.ts';
import { COLOUR } from '#sheet/pdf/theme.ts';
import { beside, type Cell, label } from './layout.ts';
import { present } from '#sheet/model/parts.ts';
import { hexagon, line, placed } from './shapes.ts';
import { figure } from './tile.ts';

const PORTRAIT = 72;
const BADGE = 54;
const GAP = 14;
/** Text shrinks from the larger size to keep to one line, and wraps at the smaller. */
const SIZES = { name: { largest: 28, smallest: 12 }, field: { largest: 10.5, smallest: 7 } };
/** A field wraps no further than this, which is some 60 to 100 letters. */
const FIELD_LINES = 3;

function sizeOf(text: string, width: number, { largest, smallest }: typeof SIZES.name): number {
  return Math.max(smallest, Math.min(largest, width / emsOf(text)));
}

export function nameLine(name: string, width: number): Content {
  const fontSize = sizeOf(name, width, SIZES.name);
  return { text: name || ' ', fontSize, bold: true, lineHeight: 1, margin: [0, SIZES.name.largest - fontSize, 0, 3] };
}

/** An empty field is a line to write on. */
export function field(width: number, name: string, text = '', color: string = COLOUR.ink): Cell {
  const { largest, smallest } = SIZES.field;
  const fontSize = sizeOf(text, width, SIZES.field);
  const shown = cutToFit(text, smallest, width, FIELD_LINES) || ' ';
  const value: Content = { text: shown, fontSize, color, margin: [0, (largest - fontSize) * LEADING, 0, 1] };
  return [width, [value, { canvas: [line(0, 0, width, 0, COLOUR.frame)] }, { ...label(name), margin: [0, 2, 0, 0] }]];
}

type Field = Parameters<typeof field>;

export function verdictField(width: number, isLegal: boolean): Field {
  return [width, 'Rules check', isLegal ? 'Legal' : 'Not legal', isLegal ? COLOUR.accent : COLOUR.bad];
}

function levelBadge(level: string): Content {
  const text = [label('Level', { alignment: 'center' }), figure(level, BADGE, 24)];
  return { stack: [placed(0, 13, BADGE, text), { canvas: [hexagon(BADGE, 1.4)] }], margin: [0, 4, 0, 0] };
}

function middleWidth({ character, width }: PageContext): number {
  return width - BADGE - GAP - (character.portrait ? PORTRAIT + GAP : 0);
}

function fieldsOf(context: PageContext): Field[] {
  const { character, sheet, blank } = context;
  const campaign = !blank && sheet.campaign;
  const unit = (middleWidth(context) - (campaign ? 4 : 3) * 8) / 100;
  return present<Field>([
    [unit * (campaign ? 15 : 19), 'Race', sheet.race?.name],
    [unit * (campaign ? 21 : 24), 'Class', sheet.class?.name],
    [unit * (campaign ? 21 : 32), 'Player', character.player?.trim()],
    campaign && [unit * 26, 'Campaign', campaign],
    blank ? [unit * 25, 'Campaign'] : verdictField(unit * (campaign ? 17 : 25), sheet.legal),
  ]);
}

/** How much taller the masthead is for the lines that wrap. */
export function mastheadGrowth(context: PageContext): number {
  const [name, other] = [SIZES.name.smallest, SIZES.field.smallest];
  const nameLines = lineCount(context.character.name?.trim() ?? '', name, middleWidth(context));
  const fieldLines = Math.max(...fieldsOf(context).map(([width, , text = '']) => lineCount(text, other, width)));
  return ((nameLines - 1) * name + (Math.min(FIELD_LINES, fieldLines) - 1) * other) * LEADING;
}

export function masthead(context: PageContext): Content {
  const { character, sheet, blank } = context;
  const { portrait } = character;
  const middle = middleWidth(context);
  const fields = fieldsOf(context).map((one) => field(...one));
  const name: Content = blank
    ? { stack: [beside([field(middle, 'Name')])], margin: [0, 8, 0, 6] }
    : nameLine(character.name?.trim() ?? '', middle);
  const cells = present<Cell>([
    portrait && [PORTRAIT, { image: portrait, cover: { width: PORTRAIT, height: PORTRAIT } }],
    [middle, [name, beside(fields, 8)]],
    [BADGE, levelBadge(blank ? ' ' : String(sheet.level))],
  ]);
  return { stack: [beside(cells, GAP)], margin: [0, 0, 0, 4] };
}
