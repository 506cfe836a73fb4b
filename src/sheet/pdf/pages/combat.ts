import type { Content } from 'pdfmake/interfaces';
import type { Block, Figure } from '#core/blocks.ts';
import type { Sheet } from '#core/engine/sheet.ts';
import { sameBonus } from '#sheet/model/figures.ts';
import { blocksIn, pullOut, pullFigures, present } from '#sheet/model/parts.ts';
import type { PageContext } from '#sheet/pdf/job.ts';
import { anyBlocks } from '#sheet/pdf/parts/any-block.ts';
import { type Cell, label, share } from '#sheet/pdf/parts/layout.ts';
import { CONDITION, condition } from '#sheet/pdf/parts/condition.ts';
import { masthead } from '#sheet/pdf/parts/masthead.ts';
import { line, placed } from '#sheet/pdf/parts/shapes.ts';
import { box, figure, spaced, type Stat, statOf, tile } from '#sheet/pdf/parts/tile.ts';
import { figureText, NONE } from '#sheet/pdf/parts/wording.ts';
import { COLOUR, GAP, TYPE } from '#sheet/pdf/theme.ts';
import { withId } from '#core/rules/lookups.ts';

const FIGHTING = ['attack', 'defence', 'initiative', 'actions', 'movement', 'physical-resistance', 'mental-resistance'];
/** The figures that the top of the first page places. */
export const VITALS = [...FIGHTING, ...CONDITION];

function characteristicTile(
  { label: name, text = NONE, steps: [modifier, natural] = [] }: Figure,
  width: number,
): Cell {
  const under = [
    { text: modifier?.text ?? '', ...TYPE.name, color: COLOUR.accent },
    { text: natural ? `  ${figureText(natural)}` : '', ...TYPE.small, fontSize: 6 },
  ];
  return box(width, [
    placed(0, 5, width, [label(name, { alignment: 'center' }), figure(text, width, 18)]),
    placed(0, 35.5, width, { canvas: [line(8, 0, width - 8, 0)] }),
    placed(0, 37.5, width, { text: under, alignment: 'center' }),
  ]);
}

export function characteristicTiles({ figures = [] }: Block, width: number): Content {
  return spaced(figures.map((one) => characteristicTile(one, share(width, figures.length))));
}

/** A label too long for a narrow tile runs on under the number. */
export function splitStat(one: Figure): Stat {
  const [name = '', ...rest] = one.label.split(' ');
  return { ...statOf(one), name, caption: rest.join(' ') };
}

export function fightingStats(blocks: Block[], speed = pullFigures(blocks, ['top-speed'])[0][0]?.text): Stat[] {
  const captions: Record<string, string> = {
    initiative: 'before weapon',
    actions: 'a round',
    movement: `${speed} a round`,
  };
  return present(pullFigures(blocks, FIGHTING)[0]).map((one) =>
    one.short ? splitStat(one) : statOf({ ...one, caption: captions[one.id] }),
  );
}

/** Attack and Defence, which come first, are wider. */
export function fightingTiles(stats: Stat[], width: number): Content {
  const narrow = share(width, 8);
  const wide = narrow * 1.5 + GAP / 2;
  return spaced(stats.map((one, index) => (index < 2 ? tile(wide, one, true) : tile(narrow, one))));
}

/** Those that are for skills alone stand on the skills page. */
function combatBonuses({ values, fields, technological }: Sheet, block: Block): Block {
  const skills = new Set([...technological, ...fields.flatMap((field) => field.skills)].map(({ id }) => id));
  const bonuses = block.bonuses?.filter((bonus) => {
    const targets = Object.values(values).filter((value) => value.situational.some((one) => sameBonus(one, bonus)));
    return targets.length === 0 || targets.some(({ id }) => !skills.has(id));
  });
  return { ...block, bonuses };
}

/** Who the character is, and the figures that a fight needs first. */
export function vitals(context: PageContext): Content[] {
  const { sections, width } = context;
  const blocks = blocksIn(sections, 'combat', 'body');
  return [
    masthead(context),
    characteristicTiles(withId(blocks, 'characteristics')!, width),
    fightingTiles(fightingStats(blocks), width),
    condition(blocks, width),
  ];
}

export function combatPage(context: PageContext): Content[] {
  const { sheet, sections, width } = context;
  const [, blocks] = pullFigures(blocksIn(sections, 'combat'), VITALS);
  const ids = ['characteristics', 'armour', 'weapons', 'situational'];
  const [[, armour, weapons, situational], rest] = pullOut(blocks, ids);
  return [
    ...vitals(context),
    ...anyBlocks([armour, weapons, ...rest, situational && combatBonuses(sheet, situational)], width),
  ];
}
