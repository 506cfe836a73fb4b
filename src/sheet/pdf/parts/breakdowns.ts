import type { Content, ContentText } from 'pdfmake/interfaces';
import type { Line, Sheet, Value } from '#core/engine/sheet.ts';
import type { Weapon } from '#systems/gear/lines.ts';
import { formatNumber, signed } from '#core/rules/format.ts';
import { COLOUR } from '#sheet/pdf/theme.ts';
import { beside, heading, inPairs, present, ruled, section, share } from './blocks.ts';
import { pageOf, total } from './wording.ts';

const CELL = { name: 66, total: 38 };

function term({ label, detail, amount, unused, page, ruling }: Line, index: number): ContentText[] {
  const figure = unused ? 'unused' : index === 0 ? formatNumber(amount) : signed(amount);
  const about = present([detail, pageOf({ page }), ruling && `ruling\u00A0${ruling.slice(1)}`]).join(', ');
  return [
    { text: `${index === 0 ? '' : '   '}${figure}\u00A0`, bold: true, color: COLOUR.accent },
    { text: label },
    { text: about && ` (${about})`, color: COLOUR.muted },
  ];
}

function sum(value: Value, width: number): Content {
  const figure = total(value);
  const cells: [number, Content][] = [
    [CELL.name, { text: value.name, fontSize: 7, bold: true }],
    [
      CELL.total,
      { text: figure, fontSize: figure.length > 8 ? 6 : 7.5, bold: true, alignment: 'right', margin: [0, 0, 6, 0] },
    ],
    [width - CELL.name - CELL.total, { text: value.lines.flatMap(term), fontSize: 6.5, margin: [0, 0.4, 0, 0] }],
  ];
  return beside(cells, 0);
}

function figuresOf(weapon: Weapon): Value[] {
  const { attack, initiative, damage, electricalDamage, penetration, critical, extraAttack } = weapon;
  const { strength, requiredStrength, range, clip, reload } = weapon;
  const rolled = [attack, initiative, damage, electricalDamage, penetration, critical, extraAttack];
  return present([...rolled, strength, requiredStrength, range, clip, reload]);
}

function groupsOf(sheet: Sheet): [title: string, values: Value[]][] {
  const { characteristics, combat, technological, suit, shield } = sheet;
  const skills = sheet.fields.flatMap((field) => field.skills);
  const armour = sheet.armour.flatMap(({ name, protection, barrier }) =>
    present([{ ...protection, name: `${name} AT` }, barrier && { ...barrier, name: `${name} barrier` }]),
  );
  const protection = present([suit?.requirement, ...armour, shield?.life, shield?.defence, shield?.regeneration]);
  const listed = new Set(
    [...characteristics, ...combat, ...technological, ...skills, ...protection].map(({ id }) => id),
  );
  return [
    ['Characteristics', characteristics],
    ['Primary abilities', [...combat, ...technological]],
    ['Body and mind', [...Object.values(sheet.values).filter(({ id }) => !listed.has(id)), ...sheet.body.senses]],
    ['Skills', skills],
    ['Protection', protection],
    ...sheet.weapons.map((weapon): [string, Value[]] => [weapon.name, figuresOf(weapon)]),
    ['Points and credits earned', Object.values(sheet.budgets)],
    [
      'Prices',
      [...sheet.gear, ...sheet.gear.flatMap((item) => item.technology), ...sheet.technology].map(({ name, price }) => ({
        ...price,
        name,
      })),
    ],
  ];
}

/** Every number with the lines that add up to it. */
export function breakdowns(sheet: Sheet, width: number): Content[] {
  const half = share(width, 2, 14);
  return groupsOf(sheet).flatMap(([title, values]) => {
    const sums = values.filter(({ lines }) => lines.length > 0).map((value) => sum(value, half));
    const rows = inPairs(width, sums).map((row) => ruled(width, row, 1.5));
    return section(heading(title, width, 'How it adds up'), rows);
  });
}
