import type { Content, ContentText } from 'pdfmake/interfaces';
import type { Figure } from '#core/blocks.ts';
import type { Line, Value } from '#core/engine/sheet.ts';
import { blocksIn, figuresIn, itemsIn, pullOut, present } from '#sheet/model/parts.ts';
import type { PageContext } from '#sheet/pdf/job.ts';
import { formatNumber, signed } from '#core/rules/format.ts';
import { COLOUR } from '#sheet/pdf/theme.ts';
import { beside, type Cell, halfOf, heading, inPairs, ruled, section } from './layout.ts';
import { pageOf } from './wording.ts';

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

function breakdown(value: Value, width: number): Content {
  const figure = formatNumber(value.total);
  const cells: Cell[] = [
    [CELL.name, { text: value.name, fontSize: 7, bold: true }],
    [
      CELL.total,
      { text: figure, fontSize: figure.length > 8 ? 6 : 7.5, bold: true, alignment: 'right', margin: [0, 0, 6, 0] },
    ],
    [width - CELL.name - CELL.total, { text: value.lines.flatMap(term), fontSize: 6.5, margin: [0, 0.4, 0, 0] }],
  ];
  return beside(cells, 0);
}

function valuesOf(figures: Figure[] = []): Value[] {
  return present(figures.map(({ value }) => value));
}

function groupsOf({ sheet, allSections }: PageContext): [title: string, values: Value[]][] {
  const { characteristics, combat, technological } = sheet;
  const skills = sheet.fields.flatMap((field) => field.skills);
  const [[weapons, ...defences]] = pullOut(blocksIn(allSections, 'combat'), ['weapons', 'armour', 'shield']);
  const guards = present(defences).flatMap((block) => figuresIn([block, ...itemsIn([block])]));
  const protection = valuesOf(guards).filter(({ id }) => !combat.some((one) => one.id === id));
  const listed = new Set(
    [...characteristics, ...combat, ...technological, ...skills, ...protection].map(({ id }) => id),
  );
  const owned = itemsIn(blocksIn(allSections, 'gear'));
  return [
    ['Characteristics', characteristics],
    ['Primary abilities', [...combat, ...technological]],
    ['Body and mind', [...Object.values(sheet.values).filter(({ id }) => !listed.has(id)), ...sheet.body.senses]],
    ['Skills', skills],
    ['Protection', protection],
    ...(weapons?.items ?? []).map(({ name, figures }): [string, Value[]] => [name, valuesOf(figures)]),
    ['Points and credits earned', Object.values(sheet.budgets)],
    ['Prices', present(owned.map(({ name, price }) => price && { ...price, name }))],
  ];
}

/** Every number with the lines that add up to it. */
export function breakdowns(context: PageContext): Content[] {
  const { width } = context;
  return groupsOf(context).flatMap(([title, values]) => {
    const sums = values.filter(({ lines }) => lines.length > 0).map((value) => breakdown(value, halfOf(width)));
    const rows = inPairs(width, sums).map((row) => ruled(width, row, 1.5));
    return section(heading(title, width, 'How it adds up'), rows);
  });
}
