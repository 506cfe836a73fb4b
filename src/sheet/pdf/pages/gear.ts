import type { Content } from 'pdfmake/interfaces';
import { isBlocking } from '#core/engine/severity.ts';
import type { Budget, Sheet, Stats } from '#core/engine/sheet.ts';
import type { TechnologyLine } from '#systems/technology/lines.ts';
import type { GearLine } from '#systems/gear/lines.ts';
import { cited, faultCount, SEVERITY_NAMES } from '#sheet/text/verdict.ts';
import { formatCredits, formatNumber } from '#core/rules/format.ts';
import type { PageContext } from '#sheet/pdf/job.ts';
import { beside, dotted, heading, present, ruled, section, share } from '#sheet/pdf/parts/blocks.ts';
import { pip } from '#sheet/pdf/parts/shapes.ts';
import { type Stat, tile, tracker } from '#sheet/pdf/parts/tile.ts';
import { described, pageOf, total } from '#sheet/pdf/parts/wording.ts';
import { COLOUR, GAP, TYPE } from '#sheet/pdf/theme.ts';

const CELL = { mark: 12, name: 138, cost: 62 };
const STATES = { active: 'Active', idle: 'Idle: its suit is not worn', dormant: 'Dormant' };

function inUse(name: string, { spent, total: most }: Budget): Stat {
  return { name, value: formatNumber(spent), caption: `in use, of ${formatNumber(most)}` };
}

function purse({ budgets, values, nextLevelAt }: Sheet, width: number): Content {
  const narrow = 76;
  const wide = share(width - 2 * (narrow + GAP), 2);
  const credits = {
    name: 'Credits',
    value: formatNumber(budgets.credits.left),
    caption: values.income.total ? `${values.income.name} ${total(values.income)}` : '',
  };
  const next = nextLevelAt === undefined ? '' : `Next level at ${formatNumber(nextLevelAt)}`;
  const tiles = beside([
    [wide, tracker(wide, credits, 92, true)],
    [wide, tracker(wide, { name: 'Experience', value: total(values.experience), caption: next }, 84)],
    [narrow, tile(narrow, inUse('Tech points', budgets['tech-points']))],
    [narrow, tile(narrow, inUse('Power units', budgets['power-units']))],
  ]);
  return { stack: [tiles], margin: [0, 10, 0, 0] };
}

interface Row {
  /** Carried, or active. */
  marked: boolean;
  name: string;
  state: string;
  about: Content[];
  cost: string;
}

function row({ marked, name, state, about, cost }: Row, width: number): Content {
  const cells: [number, Content][] = [
    [CELL.mark, { canvas: [pip(0, 0, marked)], margin: [0, 1.5, 0, 0] }],
    [
      CELL.name,
      {
        stack: [
          { text: name, ...TYPE.name },
          { text: state, ...TYPE.small },
        ],
        margin: [0, 0, 6, 0],
      },
    ],
    [width - CELL.mark - CELL.name - CELL.cost, { stack: about, margin: [0, 1, 0, 0] }],
    [CELL.cost, { text: cost, ...TYPE.small, alignment: 'right', margin: [0, 1.5, 0, 0] }],
  ];
  return ruled(width, beside(cells, 0));
}

function itemRow(item: GearLine): Row {
  const place = item.worn ? 'Worn' : item.status === 'stored' ? 'Stored' : 'Carried';
  return {
    marked: item.status === 'carried',
    name: item.quantity === 1 ? item.name : `${item.name} ×\u00A0${formatNumber(item.quantity)}`,
    state: dotted([place, item.mountedOn && `On ${item.mountedOn}`, pageOf(item)]),
    about: described(item),
    cost: formatCredits(item.price.total),
  };
}

function technologyRow(line: TechnologyLine): Row {
  return {
    marked: line.state === 'active',
    name: line.detail ? `${line.name} (${line.detail})` : line.name,
    state: dotted([STATES[line.state], line.host && `On ${line.host}`, pageOf(line)]),
    about: described(line),
    cost: present([
      `${formatNumber(line.techPoints)} TP`,
      line.power !== 0 && `${formatNumber(line.power)} power`,
    ]).join('\n'),
  };
}

/** A player's own words. They may run for pages, so only the first paragraph is tied to the heading. */
export function prose(title: string, text: string | undefined, width: number): Content[] {
  const lines = text?.trim().split(/\s*\n\s*/) ?? [];
  if (!lines[0]) return [];
  const [first, ...rest] = lines.map((line): Content => ({
    text: line,
    fontSize: 8.5,
    lineHeight: 1.2,
    margin: [0, 1, 0, 2],
  }));
  return [...section(heading(title, width), [first!]), ...rest];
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

export function belongings(sheet: Stats, width: number): Content[] {
  const owned = sheet.gear.filter(({ status }) => status !== 'gone');
  const technology = [...owned.flatMap((item) => item.technology), ...sheet.technology];
  return [
    ...section(
      heading('Items', width),
      owned.map((item) => row(itemRow(item), width)),
    ),
    ...section(
      heading('Technology', width),
      technology.map((line) => row(technologyRow(line), width)),
    ),
  ];
}

export function gearPage({ character, sheet, width }: PageContext): Content[] {
  return [
    purse(sheet, width),
    ...belongings(sheet, width),
    ...sheet.modules.flatMap(({ name, gear }) =>
      section(
        heading(`From ${name}`, width),
        gear.map((item) =>
          row(
            {
              marked: true,
              name: item.name,
              state: 'Carried',
              about: described(item),
              cost: formatCredits(item.price.total),
            },
            width,
          ),
        ),
      ),
    ),
    ...problems(sheet, width),
    ...prose('Looks', character.looks, width),
    ...prose('Background', character.background, width),
    ...prose('Notes', character.notes, width),
  ];
}
