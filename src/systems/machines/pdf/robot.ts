import type { Content } from 'pdfmake/interfaces';
import { problemsOf } from '#systems/machines/hangar.ts';
import type { RobotSheet } from '#systems/machines/robot/robot-sheet.ts';
import { isArmoured, sidesOf } from '#systems/machines/robot/sides.ts';
import { isBlocking } from '#core/engine/severity.ts';
import type { Stats } from '#core/engine/sheet.ts';
import { robotDetails } from '#systems/machines/text/robot-lines.ts';
import { formatCredits } from '#core/rules/format.ts';
import type { PageContext } from '#sheet/pdf/job.ts';
import { characteristicsBlock, situationalBlock } from '#sheet/model/person.ts';
import { armourBlock, itemsBlock } from '#systems/gear/blocks.ts';
import { weaponsBlock } from '#systems/gear/weapon-blocks.ts';
import { blocksFor } from '#sheet/model/parts.ts';
import { figureOf } from '#sheet/model/figures.ts';
import { technologyBlock } from '#systems/technology/blocks.ts';
import { beside, heading, inPairs, ruled, section, share } from '#sheet/pdf/parts/blocks.ts';
import { field, nameLine } from '#sheet/pdf/parts/masthead.ts';
import { type Stat, statOf, tile, tracker } from '#sheet/pdf/parts/tile.ts';
import { keywords, table } from '#sheet/pdf/parts/table.ts';
import { described, total } from '#sheet/pdf/parts/wording.ts';
import { COLOUR, GAP, TYPE } from '#sheet/pdf/theme.ts';
import { characteristicTiles } from '#sheet/pdf/pages/combat.ts';
import { anyBlocks, prose } from '#sheet/pdf/parts/any-block.ts';

const SUBJECT = 70;

function robotMasthead({ sheet, width }: PageContext, robot: RobotSheet): Content {
  const isLegal = !problemsOf(sheet, robot).some(isBlocking);
  const unit = (width - 4 * 8) / 100;
  const fields = [
    field(unit * 20, 'Frame', robot.frameId && robot.title),
    field(unit * 24, 'Pilot', robot.piloted?.name),
    field(unit * 24, 'Builder', robot.builder),
    field(unit * 18, 'Price', formatCredits(robot.price.total)),
    field(unit * 14, 'Rules check', isLegal ? 'Legal' : 'Not legal', isLegal ? COLOUR.accent : COLOUR.bad),
  ];
  return { stack: [nameLine(robot.name, width), beside(fields, 8)], margin: [0, 0, 0, 2] };
}

function row(width: number, cells: ((width: number) => Content)[]): Content {
  const each = share(width, cells.length);
  return { stack: [beside(cells.map((cell) => [each, cell(each)]))], margin: [0, GAP, 0, 0] };
}

function condition({ stats: { values, shield }, ai }: RobotSheet, width: number): Content {
  const narrow = share(width, 8);
  const stats: Stat[] = [
    { name: 'Physical', value: total(values['physical-resistance']), caption: 'resistance' },
    { name: 'Mental', value: total(ai && values['mental-resistance']), caption: 'resistance' },
    { name: 'Hacking', value: total(ai?.hacking), caption: ai ? 'difficulty' : 'just connect' },
  ];
  const tracked: Stat[] = [{ name: 'Life points', value: total(values['life-points']) }];
  if (shield) {
    const caption = `Def. ${total(shield.defence)} · regains ${total(shield.regeneration)}`;
    tracked.push({ name: 'Shield', value: total(shield.life), caption });
  }
  const wide = share(width - stats.length * (narrow + GAP), tracked.length);
  const tiles = beside([
    ...tracked.map((one, index): [number, Content] => [wide, tracker(wide, one, 78, index === 0)]),
    ...stats.map((one): [number, Content] => [narrow, tile(narrow, one)]),
  ]);
  return { stack: [tiles], margin: [0, GAP, 0, 0] };
}

function fighting(title: string, stats: Stats, width: number): Content[] {
  const { values, body } = stats;
  const tiles: Stat[] = [
    statOf(figureOf(values.attack)),
    statOf(figureOf(values.defence)),
    { name: 'Initiative', value: total(values.initiative), caption: 'before weapon' },
    { name: 'Actions', value: total(values.actions), caption: 'a round' },
    { name: 'Movement', value: total(values.movement), caption: `${body.speed} a round` },
  ];
  const cells = tiles.map((one, index) => (each: number) => tile(each, one, index < 2));
  return [
    ...section(heading(title, width), [row(width, cells)]),
    ...blocksFor('pdf', [weaponsBlock(stats)]).map((block) => table(block, width)),
  ];
}

export function robotPage(context: PageContext, robot: RobotSheet): Content[] {
  const { width } = context;
  const { stats } = robot;
  const details = robotDetails(robot).map(([subject, text]) =>
    ruled(
      width,
      beside(
        [
          [SUBJECT, { text: subject, bold: true }],
          [width - SUBJECT, { text }],
        ],
        0,
      ),
      2,
    ),
  );
  const programs = stats.traits.map((trait): Content => ({
    stack: [{ text: trait.detail ? `${trait.name} (${trait.detail})` : trait.name, ...TYPE.name }, ...described(trait)],
    margin: [0, 1, 0, 2],
  }));
  return [
    robotMasthead(context, robot),
    characteristicTiles(characteristicsBlock(robot.characteristics), width),
    condition(robot, width),
    ...(isArmoured(robot) ? anyBlocks(blocksFor('pdf', [armourBlock(stats)]), width) : []),
    ...sidesOf(robot).flatMap((side) => fighting(side.title, side.stats, width)),
    ...keywords([weaponsBlock(stats)], width),
    ...anyBlocks([situationalBlock(stats)], width),
    ...section(heading('Make and skills', width), details),
    ...section(heading('Programs', width), inPairs(width, programs)),
    ...anyBlocks(blocksFor('pdf', [itemsBlock(stats), technologyBlock(stats)]), width),
    ...prose('Notes', robot.notes, width),
  ];
}
