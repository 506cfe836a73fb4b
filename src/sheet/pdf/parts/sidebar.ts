import type { Content } from 'pdfmake/interfaces';
import type { Block, Figure } from '#core/blocks.ts';
import { pullOut, pullFigures, present } from '#sheet/model/parts.ts';
import { type Cell, heading, remark, ruledRow, section } from './layout.ts';

export const SIDEBAR = 116;

/** A note has room for two words here. */
const NOTES: Record<string, string> = { senses: 'each increment', movement: 'a round' };
const BUILD = ['free-load', 'max-load', 'appearance', 'size', 'height', 'weight'];

function facts({ id, title, figures = [] }: Block, blank: boolean): Content[] {
  const fact = ({ label, text = '' }: Figure): Content => {
    const value = blank ? '' : text;
    const valueWidth = value.length > 6 ? 64 : 34;
    const cells: Cell[] = [
      [SIDEBAR - valueWidth, label],
      [valueWidth, { text: value, bold: true, alignment: 'right' }],
    ];
    return ruledRow(SIDEBAR, cells, value ? 2.4 : 4);
  };
  return section(heading(title, SIDEBAR, NOTES[id]), figures.map(fact));
}

/** Beside the skills: the difficulties, and what the tables say of this body. */
export function sidebar(difficulties: Block, body: Block[], blank: boolean): Content[] {
  const [phrases, blocks] = pullFigures(body, ['healing-rate', 'penalties-fade']);
  const [[senses, movement, build, recovery], rest] = pullOut(blocks, ['senses', 'movement', 'build', 'recovery']);
  const sizes = present([...pullOut(build!.figures, BUILD).flat(), ...(recovery?.figures ?? [])]);
  const remarks = [
    ...present(phrases).map(({ label, text }) => `${label}: ${text}.`),
    ...rest.flatMap(({ notes = [] }) => notes),
  ];
  return [
    ...facts(difficulties, false),
    ...present([senses, movement, { ...build!, figures: sizes }]).flatMap((block) => facts(block, blank)),
    ...(blank ? [] : remarks).map(remark),
    ...rest.flatMap((block) => facts(block, blank)),
  ];
}
