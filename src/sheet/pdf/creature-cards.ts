import type { CanvasElement, Content, ContentText, TDocumentDefinitions } from 'pdfmake/interfaces';
import { present } from '#sheet/model/parts.ts';
import type { CardsJob, CreatureCard } from './job.ts';
import { PAPERS } from './paper.ts';
import { beside, type Cell, dotted, label, share, sum } from './parts/layout.ts';
import { frame, line, pencilBox, pip, placed } from './parts/shapes.ts';
import { figure } from './parts/tile.ts';
import { cutToFit, LEADING, textHeight } from './text/measure.ts';
import { withBreaks } from './text/typeset.ts';
import { COLOUR, MARGIN, TYPE } from './theme.ts';

// A page has two columns of three places, so that it can be cut straight across. A full card takes several places.

const [COLUMNS, ROWS] = [2, 3];
const [GUTTER, PADDING, TOP] = [10, 9, 30];
const [NAME_SIZE, TEXT_SIZE] = [12.5, 7.3];
const [TILE_HEIGHT, LABEL_WIDTH, FIGURE_WIDTH, RANK_WIDTH] = [27, 30, 23, 30];
const BOXES = { inRow: 6, least: 15, most: 30, gap: 3 };
const RANKS = 4;
const TINT = '#e9f3f4';

interface Piece {
  content: Content;
  height: number;
  /** What fits in so much room, if anything does, and the rest. */
  split?: (room: number) => [Piece, Piece] | undefined;
}

interface Face {
  pieces: Piece[];
  /** At the foot, in the room that is left. */
  boxes: number;
  spare: number;
  places: number;
}

const heightOf = (pieces: Piece[]): number => sum(pieces.map(({ height }) => height));

/** Running text, under a label in the margin if it has one. */
function prose(text: string, width: number, title?: string, color: string = COLOUR.ink): Piece {
  const indent = title === undefined ? 0 : LABEL_WIDTH;
  const measure = (part: string): number => textHeight(withBreaks(part, ' '), TEXT_SIZE, width - indent) + 2;
  const own: ContentText = { text, fontSize: TEXT_SIZE, color };
  const cells: Cell[] = [
    [indent, label(title ?? '', { fontSize: 5.4, margin: [0, 1.6, 0, 0] })],
    [width - indent, own],
  ];
  function split(room: number): [Piece, Piece] | undefined {
    const words = text.match(/\S{1,40}\s*/gu) ?? [];
    const count = words.findIndex((_, index) => measure(words.slice(0, index + 1).join('')) > room);
    if (count < 1) return undefined;
    const [first, rest] = [words.slice(0, count).join(''), words.slice(count).join('')];
    return [prose(first, width, title, color), prose(rest, width, title, color)];
  }
  return {
    content: { stack: [indent ? beside(cells, 0) : own], margin: [0, 2, 0, 0] },
    height: measure(text),
    split,
  };
}

/** A label too long for the margin joins its text. */
function statLine({ label: title, text }: CreatureCard['rest'][number], width: number): Piece {
  return title.includes(' ') ? prose(`${title}: ${text}`, width, 'Trait') : prose(text, width, title);
}

function rule(width: number): Piece {
  return { content: { canvas: [line(0, 0, width, 0)], margin: [0, 2.5, 0, 0.5] }, height: 3 };
}

function masthead({ name, count, rank }: CreatureCard, width: number, heading: string): Piece {
  const room = width - RANK_WIDTH - 4;
  const tally = count > 1 ? `  ×\u00A0${count}` : '';
  const fontSize = textHeight(name + tally, NAME_SIZE, room) > NAME_SIZE * LEADING ? 10 : NAME_SIZE;
  const marks = Array.from({ length: RANKS }, (_, n) => pip(n * 8, 4.5, n < rank, 6));
  const title = { text: [name, { text: tally, color: COLOUR.accent }], fontSize, bold: true };
  const cells: Cell[] = [
    [room, title],
    [RANK_WIDTH, { canvas: marks }],
  ];
  const under = cutToFit(heading, 7, width);
  return {
    content: [beside(cells, 4), { text: under, fontSize: 7, bold: true, color: COLOUR.accent }],
    height: textHeight(name + tally, fontSize, room) + 7 * LEADING,
  };
}

function tiles({ figures }: CreatureCard, width: number): Piece {
  const each = share(width, figures.length, 2);
  const cells = figures.map(({ label: name, text }): Cell => {
    const words = [label(name, { fontSize: 5.2, characterSpacing: 0.15, alignment: 'center' }), figure(text, each, 13)];
    const ground: CanvasElement = { type: 'rect', x: 0, y: 0, w: each, h: TILE_HEIGHT, r: 2, color: TINT };
    return [each, [{ canvas: [ground] }, placed(0, 3 - TILE_HEIGHT, each, words)]];
  });
  return { content: { stack: [beside(cells, 2)], margin: [0, 4, 0, 0] }, height: TILE_HEIGHT + 4 };
}

function attacks({ attacks: all }: CreatureCard, width: number): Piece[] {
  const room = width - 2 * FIGURE_WIDTH;
  const row = (first: Content, ...figures: ContentText[]): Content =>
    beside([[room, first], ...figures.map((one): Cell => [FIGURE_WIDTH, { ...one, alignment: 'right' }])], 0);
  const small = (text: string): ContentText => label(text, { fontSize: 5.4, characterSpacing: 0.15 });
  const strong = (text: string): ContentText => ({ text, bold: true, fontSize: 8, lineHeight: 1 });
  const heads = { stack: [row(small('Weapon'), small('Attack'), small('Init.'))], margin: [0, 4, 0, 0] } as Content;
  return [
    { content: heads, height: 4 + 5.4 * LEADING },
    ...all.map(({ label: name, text, attack, initiative }): Piece => {
      const words = { text: [{ text: name, bold: true }, `  ${text}`], fontSize: TEXT_SIZE };
      return {
        content: { stack: [row(words, strong(attack), strong(initiative))], margin: [0, 1.5, 0, 0] },
        height: textHeight(`${name}  ${text}`, TEXT_SIZE, room) + 1.7,
      };
    }),
  ];
}

function piecesOf(card: CreatureCard, width: number): Piece[] {
  const paragraphs = card.notes.split('\n').filter((text) => text.trim());
  return present([
    card.summary && prose(card.summary, width, undefined, COLOUR.muted),
    tiles(card, width),
    ...attacks(card, width),
    rule(width),
    ...card.rest.map((one) => statLine(one, width)),
    paragraphs.length > 0 && rule(width),
    ...paragraphs.map((text) => prose(text, width)),
  ]);
}

const rowsFor = (boxes: number): number => Math.ceil(boxes / BOXES.inRow);

/** One for each of them, to pencil the life that is left. */
function lifeBoxes({ boxes, spare }: Face, width: number, x: number, bottom: number): Content[] {
  const each = share(width, Math.min(boxes, BOXES.inRow), BOXES.gap);
  const height = Math.min(BOXES.most, spare / rowsFor(boxes) - BOXES.gap);
  if (height < BOXES.least - 0.01) return [];
  return Array.from({ length: boxes }, (_, n) => {
    const left = x + (n % BOXES.inRow) * (each + BOXES.gap);
    const top = bottom + BOXES.gap - (rowsFor(boxes) - Math.floor(n / BOXES.inRow)) * (height + BOXES.gap);
    return [
      placed(left, top, each, { canvas: [pencilBox(0, 0, each, height)] }),
      placed(left + 2.5, top + 1.5, each, label(boxes > 1 ? `${n + 1}` : 'Life left', { fontSize: 5 })),
    ];
  });
}

const tallness = (places: number, place: number): number => places * place + (places - 1) * GUTTER;

/** A creature's card, and more of them if a whole column is too short. */
function facesOf(card: CreatureCard, width: number, place: number): Face[] {
  const roomIn = (places: number): number => tallness(places, place) - 2 * PADDING;
  const waiting = piecesOf(card, width);
  const faces: Face[] = [];
  while (waiting.length > 0) {
    const boxes = faces.length === 0 ? card.count : 0;
    const pieces = [masthead(card, width, faces.length === 0 ? card.heading : 'Continued')];
    // A lone creature's box is not worth a larger card.
    const kept = boxes > 1 ? rowsFor(boxes) * (BOXES.least + BOXES.gap) : 0;
    const used = (): number => heightOf(pieces) + kept;
    while (waiting[0] && used() + waiting[0].height <= roomIn(ROWS)) pieces.push(waiting.shift()!);
    const parts = waiting[0]?.split?.(roomIn(ROWS) - used());
    if (parts) {
      pieces.push(parts[0]);
      waiting[0] = parts[1];
    } else if (pieces.length === 1) pieces.push(waiting.shift()!);
    let places = 1;
    while (places < ROWS && used() > roomIn(places)) places += 1;
    faces.push({ pieces, boxes, places, spare: roomIn(places) - heightOf(pieces) });
  }
  return faces;
}

export function cardsDocument(job: CardsJob, typeset: (content: Content) => Content): TDocumentDefinitions {
  const pageSize = PAPERS[job.paper];
  const across = pageSize.width - 2 * MARGIN.side;
  const width = share(across, COLUMNS, GUTTER);
  const place = share(pageSize.height - TOP - MARGIN.bottom, ROWS, GUTTER);
  const inner = width - 2 * PADDING;
  const pages: Content[][] = [];
  /** The places that are taken in each column of the last page. */
  let taken: number[] = [];
  for (const face of job.cards.flatMap((card) => facesOf(card, inner, place))) {
    const { pieces, places } = face;
    if (Math.min(...taken) + places > ROWS) {
      pages.push([]);
      taken = Array.from({ length: COLUMNS }, () => 0);
    }
    const row = Math.min(...taken);
    const column = taken.indexOf(row);
    taken[column] = row + places;
    const [x, y, height] = [column * (width + GUTTER), row * (place + GUTTER), tallness(places, place)];
    pages
      .at(-1)!
      .push(
        placed(x, y, width, { canvas: [frame(width, height)] }),
        placed(x + PADDING, y + PADDING - 1, inner, { stack: pieces.map(({ content }) => content) }),
        ...lifeBoxes(face, inner, x + PADDING, y + height - PADDING + 1),
      );
  }
  function footer(page: number, count: number): Content {
    const text = dotted([cutToFit(job.title, 6.5, across / 2), 'Anima: Beyond Science', 'Unofficial creatures']);
    const cells: Cell[] = [
      [across - 80, { text }],
      [80, { text: `Page ${page} of ${count}`, alignment: 'right' }],
    ];
    return typeset({ stack: [beside(cells, 0)], ...TYPE.small, fontSize: 6.5, margin: [MARGIN.side, 10, 0, 0] });
  }
  return {
    pageSize,
    pageMargins: [MARGIN.side, TOP, MARGIN.side, MARGIN.bottom],
    defaultStyle: TYPE.body,
    language: 'en-GB',
    info: { title: job.title, creator: 'Beyond Science character builder' },
    footer,
    content: pages.map((stack, index) => typeset({ stack, pageBreak: index > 0 ? 'before' : undefined })),
  };
}
