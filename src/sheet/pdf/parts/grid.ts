import type { Content } from 'pdfmake/interfaces';
import type { Block } from '#core/blocks.ts';
import { pullOut, present } from '#sheet/model/parts.ts';
import { COLOUR, TYPE } from '#sheet/pdf/theme.ts';
import { beside, type Cell, dotted, heading, label, remark, section, share } from './layout.ts';
import { line, placed } from './shapes.ts';
import { box, figure, type Stat } from './tile.ts';
import { figureText, NONE, sentence, tagsOf } from './wording.ts';

/** One box, divided by damage type. */
export function dividedBox(types: Stat[], width: number): Content {
  const cell = share(width, types.length, 0);
  const height = types.some(({ caption }) => caption) ? 41 : 32;
  const cells = types.map(({ name, value, caption }): Cell => [
    cell,
    present<Content>([
      label(name, { alignment: 'center' }),
      figure(value, cell, 14, value === '0' ? COLOUR.frame : COLOUR.ink),
      caption && { text: caption, ...TYPE.small, alignment: 'center' },
    ]),
  ]);
  const dividers = types.slice(1).map((_, n) => line(cell * (n + 1), 5, cell * (n + 1), height - 5));
  const contents = [placed(0, 4.5, width, beside(cells, 0)), placed(0, 0, width, { canvas: dividers })];
  const [, whole] = box(width, contents, false, height);
  return { stack: [whole], margin: [0, 2, 0, 0] };
}

/** What stands beside the title: the suit, and what it takes to wear it. */
function suitNote({ figures }: Block): string {
  const [[suit, worn, needed], rest] = pullOut(figures, ['suit', 'wear-armour', 'requirement']);
  return dotted([
    suit?.text ?? (worn && 'No suit worn'),
    present([worn && figureText(worn), needed && figureText(needed).toLowerCase()]).join(', '),
    ...tagsOf(needed ?? {}).map((lack) => `${lack}, already counted`),
    ...tagsOf(suit ?? {}),
    ...rest.map(figureText),
  ]);
}

export function gridTitle({ title, items }: Block): string {
  return `${title} (${items?.[0]?.figures?.[0]?.label})`;
}

/** Each column's first figure is large, and its others are the caption. */
export function grid(block: Block, width: number): Content[] {
  const { items = [], notes = [] } = block;
  const stats = items.map(({ name, figures: [first, ...others] = [] }) => ({
    name,
    value: first?.text ?? NONE,
    caption: dotted(others.map((one) => (one.text ? figureText(one) : `No ${figureText(one).toLowerCase()}`))),
  }));
  const rows = present([dividedBox(stats, width), notes.length > 0 && remark(notes.map(sentence).join(' '))]);
  return section(heading(gridTitle(block), width, suitNote(block)), rows);
}
