import type { Content } from 'pdfmake/interfaces';
import { formatNumber } from '#core/rules/format.ts';
import type { PageContext } from '#sheet/pdf/job.ts';
import { beside, heading, type Maybe, present, ruled, section } from './blocks.ts';
import { total } from './wording.ts';

export const SIDEBAR = 116;

type Fact = [name: string, value: string];

function facts(title: string, rows: Fact[], note?: string): Content[] {
  const fact = ([name, value]: Fact): Content => {
    const valueWidth = value.length > 6 ? 64 : 34;
    const cells: [number, Content][] = [
      [SIDEBAR - valueWidth, name],
      [valueWidth, { text: value, bold: true, alignment: 'right' }],
    ];
    return ruled(SIDEBAR, beside(cells, 0), value ? 2.4 : 4);
  };
  return section(heading(title, SIDEBAR, note), rows.map(fact));
}

/** Beside the skills: the difficulties, and what the tables say of this body. */
export function sidebar({ sheet: { body, values }, rules, blank }: PageContext): Content[] {
  const own = (rows: Maybe<Fact>[]): Fact[] => present(rows).map(([name, value]) => [name, blank ? '' : value]);
  const remarks = blank ? [] : [`Healing: ${body.healing}.`, `Penalties fade: ${body.penaltiesFade}.`, ...body.gifts];
  return [
    ...facts(
      'Difficulties',
      rules.tables.difficulties.map(({ name, target }) => [name, formatNumber(target)]),
    ),
    ...facts('Senses', own(body.senses.map((sense) => [sense.name, `${total(sense)} m`])), 'each increment'),
    ...facts(
      'Speed',
      own([['Top speed', body.speed], ['Running', body.running], body.flying && ['Flying', body.flying]]),
      'a round',
    ),
    ...facts(
      'Body',
      own([
        ['Carries freely', body.freeLoad],
        ['Lifts at most', body.maxLoad],
        ['Appearance', total(values.appearance)],
        ['Size', total(values.size)],
        ['Usual height', body.height],
        ['Usual weight', body.weight],
        ['Regeneration', total(values.regeneration)],
      ]),
    ),
    ...remarks.map((text): Content => ({ text, fontSize: 7.5, margin: [0, 3, 0, 0] })),
  ];
}
