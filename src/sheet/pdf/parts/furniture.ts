import type { Content } from 'pdfmake/interfaces';
import type { PageContext } from '#sheet/pdf/job.ts';
import { cutToFit, emsOf } from '#sheet/pdf/text/measure.ts';
import { COLOUR, MARGIN, TYPE } from '#sheet/pdf/theme.ts';
import { beside, type Cell, dotted, heading } from './layout.ts';
import { hexagon, line, placed } from './shapes.ts';

/** What the page's title takes of a header, and the app's own words of a footer. */
const OWN_WIDTH = { header: 150, footer: 365 };
const WRITING_LINE = 17;
const HEADING_HEIGHT = 26;

/** Says whose a loose page is. */
export function header({ character, sheet, width }: PageContext, title: string, withName: boolean): Content {
  const brand = { text: 'ANIMA: BEYOND SCIENCE', ...TYPE.heading, fontSize: 8 };
  const room = width - OWN_WIDTH.header;
  const { fontSize } = TYPE.body;
  const what = cutToFit(`    ${sheet.standalone ? '' : `Level ${sheet.level} `}${sheet.title}`, fontSize, room / 2);
  const who = [
    { text: cutToFit(character.name?.trim() ?? '', fontSize, room - emsOf(what) * fontSize), bold: true },
    { text: what, color: COLOUR.muted },
  ];
  const cells: Cell[] = [
    [16, { canvas: [hexagon(10, 1.4)], margin: [0, 1.2, 0, 0] }],
    [134, { text: title.toUpperCase(), fontSize: 12, bold: true, characterSpacing: 1 }],
    [room, { ...(withName ? { text: who } : brand), alignment: 'right', margin: [0, 3.5, 0, 0] }],
  ];
  return { stack: [beside(cells, 0)], margin: [MARGIN.side, 26, MARGIN.side, 0] };
}

export function footer({ sheet, width, blank }: PageContext, page: number, pages: number): Content {
  const text = dotted([
    'Anima: Beyond Science',
    sheet.campaign && cutToFit(sheet.campaign, 6.5, width - OWN_WIDTH.footer),
    'Unofficial character sheet',
    !blank && 'Import this PDF into the builder to edit it',
  ]);
  const cells: Cell[] = [
    [width - 80, { text }],
    [80, { text: `Page ${page} of ${pages}`, alignment: 'right' }],
  ];
  return { stack: [beside(cells, 0)], ...TYPE.small, fontSize: 6.5, margin: [MARGIN.side, 10, MARGIN.side, 0] };
}

/** Lines to write on in the `room` above the footer, if that is enough for two. */
export function writingLines(title: string, width: number, room: number): Content[] {
  const count = Math.floor((room - HEADING_HEIGHT) / WRITING_LINE);
  if (count < 2) return [];
  // One drawing of them all would be taller than a footer may be.
  const lines = Array.from({ length: count }, (_, n) =>
    placed(MARGIN.side, HEADING_HEIGHT + (n + 1) * WRITING_LINE - room, width, { canvas: [line(0, 0, width, 0)] }),
  );
  return [placed(MARGIN.side, -room, width, heading(title, width)), ...lines];
}
