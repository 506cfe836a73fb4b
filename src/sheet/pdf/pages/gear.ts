import type { Content } from 'pdfmake/interfaces';
import { isBlocking } from '#core/engine/severity.ts';
import type { Sheet } from '#core/engine/sheet.ts';
import { formatNumber } from '#core/rules/format.ts';
import { blocksIn, pullOut, pullFigures, present } from '#sheet/model/parts.ts';
import type { PageContext } from '#sheet/pdf/job.ts';
import { anyBlocks } from '#sheet/pdf/parts/any-block.ts';
import { beside, heading, section, share } from '#sheet/pdf/parts/layout.ts';
import { statOf, tile, tracker } from '#sheet/pdf/parts/tile.ts';
import { figureText } from '#sheet/pdf/parts/wording.ts';
import { COLOUR, GAP } from '#sheet/pdf/theme.ts';
import { cited, faultCount, SEVERITY_NAMES } from '#sheet/text/verdict.ts';

/** The figures that the top of this page places. */
export const PURSE = ['credits', 'tech-points', 'power-units', 'experience', 'income', 'next-level'];

function purse({ sheet: { budgets, nextLevelAt }, sections, width }: PageContext): Content {
  const [[credits, ...inUse]] = pullOut(Object.values(budgets), PURSE.slice(0, 3));
  const [[experience, income, next]] = pullFigures(blocksIn(sections, 'points'), PURSE.slice(3));
  const narrow = 76;
  const wide = share(width - inUse.length * (narrow + GAP), 2);
  const money = { name: credits!.name, value: formatNumber(credits!.left), caption: income && figureText(income) };
  const caption = next && `${next.label} at ${formatNumber(nextLevelAt!)}`;
  const tiles = beside([
    tracker(wide, money, 92, true),
    tracker(wide, { ...statOf(experience!), caption }, 84),
    ...present(inUse).map(({ name, spent, total }) =>
      tile(narrow, { name, value: formatNumber(spent), caption: `in use, of ${formatNumber(total)}` }),
    ),
  ]);
  return { stack: [tiles], margin: [0, 10, 0, 0] };
}

function problems(sheet: Sheet, width: number): Content[] {
  const lines = sheet.problems.filter(isBlocking).map((problem): Content => ({
    text: [
      { text: `${SEVERITY_NAMES[problem.severity]}: `, bold: true, color: COLOUR.bad },
      cited(problem.message, problem),
    ],
    margin: [0, 1, 0, 1],
  }));
  return section(heading('Rules check', width, faultCount(sheet)), lines);
}

export function gearPage(context: PageContext): Content[] {
  const { sheet, sections, width } = context;
  const [, points] = pullFigures(blocksIn(sections, 'points'), PURSE);
  return [
    purse(context),
    ...anyBlocks([...points, ...blocksIn(sections, 'gear')], width),
    ...problems(sheet, width),
    ...anyBlocks(blocksIn(sections, 'story'), width),
  ];
}
