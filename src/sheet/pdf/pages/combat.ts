import type { Content } from 'pdfmake/interfaces';
import type { Characteristic, Sheet, Value } from '#core/engine/sheet.ts';
import { formatNumber, signed } from '#core/rules/format.ts';
import type { PageContext } from '#sheet/pdf/job.ts';
import { armour } from '#sheet/pdf/parts/armour.ts';
import { beside, heading, inPairs, label, section, share } from '#sheet/pdf/parts/blocks.ts';
import { condition } from '#sheet/pdf/parts/condition.ts';
import { masthead } from '#sheet/pdf/parts/masthead.ts';
import { line, placed } from '#sheet/pdf/parts/shapes.ts';
import { box, figure, type Stat, tile, TILE_HEIGHT } from '#sheet/pdf/parts/tile.ts';
import { specials, weapons } from '#sheet/pdf/parts/weapons.ts';
import { bonusLine, fumbles, opens, sameBonus, total } from '#sheet/pdf/parts/wording.ts';
import { COLOUR, GAP, TYPE } from '#sheet/pdf/theme.ts';

export function characteristicTile(one: Characteristic, width: number): Content {
  const natural = one.natural === one.total ? '' : `  natural ${formatNumber(one.natural)}`;
  const modifier = [
    { text: signed(one.modifier), ...TYPE.name, color: COLOUR.accent },
    { text: natural, ...TYPE.small, fontSize: 6 },
  ];
  return box(width, TILE_HEIGHT, [
    placed(0, 5, width, [label(one.name, { alignment: 'center' }), figure(total(one), width, 18)]),
    placed(0, 35.5, width, { canvas: [line(8, 0, width - 8, 0)] }),
    placed(0, 37.5, width, { text: modifier, alignment: 'center' }),
  ]);
}

export function rolled(value: Value): Stat {
  const caption = value.roll && `Open ${opens(value.roll)} · fumble ${fumbles(value.roll)}`;
  return { name: value.name, value: total(value), caption };
}

function fightingTiles({ values, body }: Sheet, width: number): Content {
  const narrow = share(width, 8);
  const wide = narrow * 1.5 + GAP / 2;
  const others: Stat[] = [
    { name: 'Initiative', value: total(values.initiative), caption: 'before weapon' },
    { name: 'Actions', value: total(values.actions), caption: 'a round' },
    { name: 'Movement', value: total(values.movement), caption: `${body.speed} a round` },
    { name: 'Physical', value: total(values['physical-resistance']), caption: 'resistance' },
    { name: 'Mental', value: total(values['mental-resistance']), caption: 'resistance' },
  ];
  return beside([
    ...[values.attack, values.defence].map((value): [number, Content] => [wide, tile(wide, rolled(value), true)]),
    ...others.map((shown): [number, Content] => [narrow, tile(narrow, shown)]),
  ]);
}

/** Those that are for skills alone stand on the skills page. */
function combatBonuses({ values, fields, technological, situational }: Sheet): Sheet['situational'] {
  const skills = new Set([...technological, ...fields.flatMap((field) => field.skills)].map(({ id }) => id));
  return situational.filter((bonus) => {
    const targets = Object.values(values).filter((value) => value.situational.some((one) => sameBonus(one, bonus)));
    return targets.length === 0 || targets.some(({ id }) => !skills.has(id));
  });
}

/** Who the character is, and the figures that a fight needs first. */
export function vitals(context: PageContext): Content[] {
  const { sheet, width } = context;
  const narrow = share(width, sheet.characteristics.length);
  const rows = [
    beside(sheet.characteristics.map((one) => [narrow, characteristicTile(one, narrow)])),
    fightingTiles(sheet, width),
    condition(sheet, width),
  ];
  return [
    { stack: [masthead(context)], margin: [0, 0, 0, 4] },
    ...rows.map((row): Content => ({ stack: [row], margin: [0, GAP, 0, 0] })),
  ];
}

export function combatPage(context: PageContext): Content[] {
  const { sheet, width } = context;
  return [
    ...vitals(context),
    ...armour(sheet, width),
    weapons(sheet, width),
    ...specials(sheet, width),
    ...section(
      heading('When it applies', width, 'Not counted in the figures above'),
      inPairs(width, combatBonuses(sheet).map(bonusLine)),
    ),
  ];
}
