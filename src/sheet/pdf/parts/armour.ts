import type { Content } from 'pdfmake/interfaces';
import type { Stats } from '#core/engine/sheet.ts';
import { formatNumber } from '#core/rules/format.ts';
import { COLOUR, TYPE } from '#sheet/pdf/theme.ts';
import { beside, dotted, heading, label, present, section, share } from './blocks.ts';
import { line, placed } from './shapes.ts';
import { box, figure, type Stat } from './tile.ts';
import { sentence, total } from './wording.ts';

/** One box, divided by damage type. */
export function armourGrid(types: Stat[], width: number): Content {
  const cell = share(width, types.length, 0);
  const height = types.some(({ caption }) => caption) ? 41 : 32;
  const cells = types.map(({ name, value, caption }): [number, Content] => [
    cell,
    present<Content>([
      label(name, { alignment: 'center' }),
      figure(value, cell, 14, value === '0' ? COLOUR.frame : COLOUR.ink),
      caption && { text: caption, ...TYPE.small, alignment: 'center' },
    ]),
  ]);
  const dividers = types.slice(1).map((_, n) => line(cell * (n + 1), 5, cell * (n + 1), height - 5));
  const grid = box(width, height, [placed(0, 4.5, width, beside(cells, 0)), placed(0, 0, width, { canvas: dividers })]);
  return { stack: [grid], margin: [0, 2, 0, 0] };
}

export function armour({ armour: types, suit, values }: Stats, width: number): Content[] {
  const stats = types.map(({ name, protection, barrier }) => ({
    name,
    value: total(protection),
    caption: suit && (barrier ? `Barrier ${total(barrier)}` : 'No barrier'),
  }));
  const note = dotted([
    suit?.name ?? 'No suit worn',
    `Wear Armour ${total(values['wear-armour'])}${suit ? `, needs ${total(suit.requirement)}` : ''}`,
    suit && suit.shortfall > 0 && `${formatNumber(suit.shortfall)} short, already counted`,
    suit?.superHeavy && 'Super-heavy',
  ]);
  return section(
    heading('Armour (AT)', width, note),
    present<Content>([
      armourGrid(stats, width),
      suit &&
        suit.notes.length > 0 && { text: suit.notes.map(sentence).join(' '), fontSize: 7.5, margin: [0, 3, 0, 0] },
    ]),
  );
}
