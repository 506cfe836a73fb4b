import type { Content } from 'pdfmake/interfaces';
import { BRIDGED, type ModuleCard, type ModuleSheet } from '../../engine/optional/sheet.ts';
import type { Page } from '../job.ts';
import { beside, heading, inPairs, label, present, ruled, section, share } from '../parts/blocks.ts';
import { NONE } from '../parts/wording.ts';
import { TYPE } from '../theme.ts';

const PAIR_GAP = 14;
const NAME_WIDTH = 78;

function cardOf({ name, detail, summary, figures, notes = [] }: ModuleCard, system: string, width: number): Content {
  const column = share(width - NAME_WIDTH - 4, 2, 4);
  const row = (first: Content, own: Content, bridged: Content): Content =>
    ruled(
      width,
      beside(
        [
          [NAME_WIDTH, first],
          [column, own],
          [column, bridged],
        ],
        4,
      ),
      1.2,
    );
  const figure = (text = NONE): Content => ({ text, bold: true, fontSize: 7.5 });
  return {
    stack: present<Content>([
      {
        text: [
          { text: name, ...TYPE.name },
          { text: detail ? `  ${detail}` : '', ...TYPE.small },
        ],
      },
      summary && { text: summary, fontSize: 7.5, margin: [0, 0, 0, 2] },
      figures.length > 0 &&
        row('', label(system, { fontSize: 5.2 }), label(BRIDGED, { fontSize: 5.2, characterSpacing: 0 })),
      ...figures.map((one) => row({ text: one.name, ...TYPE.small }, figure(one.own?.text), figure(one.bridged?.text))),
      ...notes.map((text): Content => ({ text, fontSize: 7, margin: [0, 2, 0, 0] })),
    ]),
    margin: [0, 3, 0, 5],
  };
}

export function modulePage({ name, system, sections, attribution }: ModuleSheet): Page {
  return {
    title: name,
    spare: 'In play',
    content({ width }) {
      const half = share(width, 2, PAIR_GAP);
      const content = sections.flatMap(({ title, cards }) =>
        section(
          heading(title, width),
          inPairs(
            width,
            cards.map((card) => cardOf(card, system, half)),
          ),
        ),
      );
      if (attribution && content.length > 0) content.push({ text: attribution, ...TYPE.small, margin: [0, 6, 0, 0] });
      return content;
    },
  };
}
