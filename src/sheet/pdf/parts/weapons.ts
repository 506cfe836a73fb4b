import type { Content, ContentText, TableCell } from 'pdfmake/interfaces';
import type { Stats } from '#core/engine/sheet.ts';
import type { Weapon } from '#systems/gear/lines.ts';
import { counted, formatNumber, signed } from '#core/rules/format.ts';
import { COLOUR, TYPE } from '#sheet/pdf/theme.ts';
import { beside, dotted, heading, inPairs, label, present, section } from './blocks.ts';
import { pencilBox, pips } from './shapes.ts';
import { figure } from './tile.ts';
import { bonusText, fumbles, NONE, opens, sameBonus, sentence, total } from './wording.ts';

const AMMUNITION = 76;
const MOST_PIPS = 30;

function reloadOf({ reload }: Weapon): string {
  if (!reload) return NONE;
  return reload.total === 0 ? 'Passive' : counted(reload.total, 'action');
}

/** The three that are read every round stand out. */
export const WEAPON_COLUMNS: { name: string; width: number; strong?: boolean; text: (weapon: Weapon) => string }[] = [
  { name: 'Attack', width: 32, strong: true, text: ({ attack }) => total(attack) },
  { name: 'Initiative', width: 38, strong: true, text: ({ initiative }) => total(initiative) },
  { name: 'Damage', width: 34, strong: true, text: ({ damage }) => total(damage) },
  { name: 'Type', width: 42, text: ({ damageType }) => damageType ?? NONE },
  { name: 'Pen.', width: 20, text: ({ penetration }) => total(penetration) },
  { name: 'Open', width: 24, text: ({ attack }) => (attack.roll ? opens(attack.roll) : NONE) },
  { name: 'Fumble', width: 32, text: ({ attack }) => (attack.roll ? fumbles(attack.roll) : NONE) },
  { name: 'Extra att.', width: 42, text: ({ extraAttack }) => signed(extraAttack.total) },
  { name: 'Reload', width: 38, text: reloadOf },
  { name: 'Clip', width: 22, text: ({ clip }) => total(clip) },
];

/** Shots in the clip, or grenades in hand: pips to cross off, or a box where they would be too many. */
function ammunition({ clip, category, quantity }: Weapon): Content {
  const count = clip?.total ?? (category === 'explosive' ? quantity : 0);
  if (count <= 0) return '';
  if (count > MOST_PIPS) return { canvas: [pencilBox(0, 0, AMMUNITION - 4, 14)], margin: [4, 1, 0, 0] };
  const rows = Array.from({ length: Math.ceil(count / 10) }, (_, row) => Math.min(10, count - row * 10));
  return {
    stack: rows.map((length) => ({ canvas: pips(length, 5.5), margin: [0, 0, 0, 1.5] })),
    margin: [4, 3.5, 0, 0],
  };
}

function rangeRuns({ rangeName, bands }: Weapon): ContentText[] {
  if (bands.length === 0) return [];
  return [
    { text: `${rangeName} range:  `, color: COLOUR.muted },
    ...bands.flatMap(({ upTo, penalty }) => [
      { text: upTo === undefined ? 'beyond\u00A0' : `to\u00A0${formatNumber(upTo)}\u00A0m\u00A0` },
      { text: `${signed(penalty)}     `, bold: true },
    ]),
  ];
}

function remarks(weapon: Weapon, { values }: Stats): ContentText[] {
  const { range, rangeName, bands, electricalDamage, critical, strength, requiredStrength } = weapon;
  // The character's own bonuses are printed once, under the table.
  const bonuses = (['attack', 'initiative'] as const).flatMap((id) =>
    weapon[id].situational
      .filter((bonus) => !values[id].situational.some((other) => sameBonus(bonus, other)))
      .map((bonus) => `${values[id].name} ${bonusText(bonus)}`),
  );
  const specials = dotted(weapon.specials.map((special) => special.label));
  const others = dotted([
    bands.length === 0 && (range ? `${rangeName} ${total(range)} m` : rangeName),
    electricalDamage && `${total(electricalDamage)} electrical damage as a separate hit`,
    critical.total !== 0 && `Critical ${signed(critical.total)}`,
    strength && `Weapon STR ${total(strength)}`,
    requiredStrength && `Needs STR ${total(requiredStrength)}`,
    ...bonuses,
    ...weapon.notes,
  ]);
  return present<ContentText>([
    specials && { text: specials, bold: true, color: COLOUR.accent },
    others && { text: specials ? `  ·  ${others}` : others, color: COLOUR.muted },
  ]);
}

export function weaponFigures(weapon: Weapon): Content {
  const figures = WEAPON_COLUMNS.map(({ width, strong, text }): [number, Content] => [
    width,
    strong
      ? figure(text(weapon), width, 11.5)
      : { text: text(weapon), fontSize: 7.5, alignment: 'center', margin: [0, 3.7, 0, 0] },
  ]);
  return beside(figures, 0);
}

function weaponRow(weapon: Weapon, sheet: Stats): TableCell[] {
  const quantity = weapon.quantity === 1 ? '' : ` ×\u00A0${formatNumber(weapon.quantity)}`;
  const mountedOn = sheet.gear.find(({ index }) => index === weapon.gearIndex)?.mountedOn;
  const kind = dotted([
    weapon.className !== weapon.name && weapon.className,
    weapon.category === 'natural' && 'Natural',
    !weapon.trained && 'Untrained',
    mountedOn && `On ${mountedOn}`,
  ]);
  const details = [rangeRuns(weapon), remarks(weapon, sheet)].filter((runs) => runs.length > 0);
  return [
    [
      { text: weapon.name + quantity, ...TYPE.name, margin: [0, 2, 4, 0] },
      { text: kind, ...TYPE.small, margin: [0, 0, 4, 0] },
    ],
    [weaponFigures(weapon), ...details.map((text): Content => ({ text, fontSize: 7, margin: [4, 1, 0, 0] }))],
    ammunition(weapon),
  ];
}

export function weapons(sheet: Stats, width: number): Content {
  const figuresWidth = WEAPON_COLUMNS.reduce((sum, column) => sum + column.width, 0);
  const nameWidth = width - figuresWidth - AMMUNITION;
  const names = beside(
    WEAPON_COLUMNS.map((column) => [column.width, label(column.name, { alignment: 'center' })]),
    0,
  );
  return {
    table: {
      widths: [nameWidth, figuresWidth, AMMUNITION],
      // The heading repeats when the table runs on to another page.
      headerRows: 1,
      keepWithHeaderRows: 1,
      dontBreakRows: true,
      body: [
        [
          { text: 'WEAPONS', ...TYPE.heading },
          { stack: [names], margin: [0, 2.6, 0, 0] },
          { ...label('Ammunition'), margin: [4, 2.6, 0, 0] },
        ],
        ...sheet.weapons.map((weapon) => weaponRow(weapon, sheet)),
      ],
    },
    layout: {
      hLineWidth: (index) => [0, 0.9][index] ?? 0.5,
      hLineColor: (index) => (index === 1 ? COLOUR.accent : COLOUR.rule),
      vLineWidth: () => 0,
      paddingLeft: () => 0,
      paddingRight: () => 0,
      paddingTop: (index) => (index === 0 ? 0 : 2.5),
      paddingBottom: (index) => (index === 0 ? 1.5 : 2.5),
    },
    margin: [0, 10, 0, 0],
  };
}

/** Each special of the carried weapons, explained once. */
export function specials(sheet: Stats, width: number): Content[] {
  const all = sheet.weapons.flatMap((weapon) => weapon.specials);
  const entries = [...new Map(all.map(({ id, summary }) => [id, summary]))].map(([id, summary]): Content => {
    const labels = new Set(all.filter((special) => special.id === id).map((special) => special.label));
    return {
      text: [{ text: `${sentence([...labels].join(', '))} `, bold: true, color: COLOUR.accent }, summary],
      fontSize: 7.5,
      margin: [0, 1, 0, 1.5],
    };
  });
  return section(heading('Weapon specials', width), inPairs(width, entries));
}
