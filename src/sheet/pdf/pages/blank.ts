import type { Content } from 'pdfmake/interfaces';
import type { PageContext } from '#sheet/pdf/job.ts';
import { armourGrid } from '#sheet/pdf/parts/armour.ts';
import { beside, heading, label, share } from '#sheet/pdf/parts/blocks.ts';
import { masthead } from '#sheet/pdf/parts/masthead.ts';
import { line } from '#sheet/pdf/parts/shapes.ts';
import { type Stat, tile, tracker } from '#sheet/pdf/parts/tile.ts';
import { WEAPON_COLUMNS } from '#sheet/pdf/parts/weapons.ts';
import { COLOUR, GAP } from '#sheet/pdf/theme.ts';

const ROW = 17;
const GAP_TO_FILL = '_____';

type Columns = [name: string, width?: number][];

function empty(name: string, caption = ''): Stat {
  return { name, value: ' ', caption };
}

function spaced(row: Content): Content {
  return { stack: [row], margin: [0, GAP, 0, 0] };
}

function tiles(width: number, stats: Stat[]): Content {
  const each = share(width, stats.length);
  return spaced(beside(stats.map((stat) => [each, tile(each, stat)])));
}

/** A table to fill in. The column without a width takes what is left. */
function grid(title: string, width: number, columns: Columns, rows: number, height = ROW): Content[] {
  const rest = width - columns.reduce((sum, [, own = 0]) => sum + own, 0);
  const widths = columns.map(([, own = rest]) => own);
  const edges = widths.slice(1).map((_, n) => widths.slice(0, n + 1).reduce((sum, own) => sum + own));
  const names = columns.map(([name], n): [number, Content] => [widths[n]!, label(name, { alignment: 'center' })]);
  const lines = [
    ...Array.from({ length: rows }, (_, n) => line(0, (n + 1) * height, width, (n + 1) * height, COLOUR.frame)),
    ...edges.map((x) => line(x, 2, x, rows * height)),
  ];
  return [heading(title, width), beside(names, 0), { canvas: lines }];
}

export function blankCombatPage(context: PageContext): Content[] {
  const { sheet, width } = context;
  const narrow = share(width, 8);
  const wide = narrow * 1.5 + GAP / 2;
  const third = share(width, 3);
  const rolled = ['Attack', 'Defence'].map((name) => empty(name, 'Open ____ · fumble ____'));
  const others = [
    empty('Initiative', 'before weapon'),
    empty('Actions', 'a round'),
    empty('Movement', `${GAP_TO_FILL} a round`),
    empty('Physical', 'resistance'),
    empty('Mental', 'resistance'),
  ];
  const figures: Columns = WEAPON_COLUMNS.map((column) => [column.name, column.width]);
  return [
    { stack: [masthead(context)], margin: [0, 0, 0, 4] },
    tiles(
      width,
      sheet.characteristics.map(({ name }) => empty(name, `Modifier ${GAP_TO_FILL}`)),
    ),
    spaced(
      beside([
        ...rolled.map((stat): [number, Content] => [wide, tile(wide, stat, true)]),
        ...others.map((stat): [number, Content] => [narrow, tile(narrow, stat)]),
      ]),
    ),
    spaced(
      beside([
        [third, tracker(third, empty('Life points', `Dies at ${GAP_TO_FILL}`), 66, true)],
        [third, tracker(third, empty('Shield', `Defence ${GAP_TO_FILL}`), 66)],
        [third, tracker(third, empty('Fatigue'), 66)],
      ]),
    ),
    heading('Armour (AT)', width, `Suit ${GAP_TO_FILL.repeat(8)}    Wear Armour ${GAP_TO_FILL}, needs ${GAP_TO_FILL}`),
    armourGrid(
      sheet.armour.map(({ name, id }) => empty(name, barrierCaption(context, id))),
      width,
    ),
    ...grid('Weapons', width, [['Name and specials'], ...figures, ['Range', 34], ['Shots', 44]], 7, 24),
    ...grid('When it applies', width, [['Bonus', 44], ['To', 130], ['When']], 4),
  ];
}

function barrierCaption({ rules }: PageContext, type: string): string {
  const { ignoresBarrier } = rules.tables.damageTypes.find(({ id }) => id === type)!;
  return ignoresBarrier ? 'No barrier' : `Barrier ${GAP_TO_FILL}`;
}

export function blankAbilitiesPage({ sheet: { budgets }, width }: PageContext): Content[] {
  const points = (
    ['creation-points', 'development-points', 'heritage-points', 'gene-points', 'cyber-points'] as const
  ).map((id) => empty(budgets[id].name, `spent, of ${GAP_TO_FILL}`));
  const list = (title: string, unit: string, rows: number): Content[] =>
    grid(title, width, [['Name', 150], ['Effect'], [unit, 36]], rows);
  return [
    tiles(width, points),
    ...list('Race, class and heritage', 'Points', 6),
    ...list('Advantages and disadvantages', 'CP', 6),
    ...list('Genetics', 'Points', 5),
    ...list('Cybernetics', 'Points', 5),
    ...list('Training', 'DP', 5),
  ];
}

export function blankGearPage({ width }: PageContext): Content[] {
  const inUse = `in use, of ${GAP_TO_FILL}`;
  return [
    tiles(width, [
      empty('Credits'),
      empty('Experience', `Next level at ${GAP_TO_FILL}`),
      empty('Tech points', inUse),
      empty('Power units', inUse),
    ]),
    ...grid('Items', width, [['Name', 150], ['Number', 40], ['Notes'], ['Price', 56]], 12),
    ...grid('Technology', width, [['Name', 150], ['Active', 40], ['Effect'], ['TP', 28], ['Power', 28]], 9),
    ...grid('Looks and background', width, [['']], 6),
  ];
}
