import type { Block, Section } from '#core/blocks.ts';
import type { Sheet } from '#core/engine/sheet.ts';
import type { Rules } from '#core/rules/rules.ts';
import { statFigure } from './figures.ts';
import { figuresIn, itemsIn } from './parts.ts';

const OTHER: Block = { id: 'other', title: 'Other figures' };

/** A stat that no code describes joins the block that its rule names, or else one of its own under Body. */
export function withOtherStats(rules: Rules, sheet: Sheet, sections: Section[]): Section[] {
  const own = sections.filter(({ tab }) => !tab).flatMap(({ blocks }) => blocks);
  const described = new Set(figuresIn([...own, ...itemsIn(own)]).map(({ value }) => value?.id));
  const others = [...rules.values.values()]
    .filter((rule) => rule.kind === 'stat')
    .filter(({ id }) => !described.has(id));
  const filled = (block: Block): Block => {
    const members = others.filter((rule) => (own.find(({ id }) => id === rule.block) ?? OTHER) === block);
    const figures = members.map(({ id }) => statFigure(rules, sheet.values[id]!));
    return { ...block, figures: [...(block.figures ?? []), ...figures] };
  };
  return sections.map((section) => ({
    ...section,
    blocks: [...section.blocks, ...(section.id === 'body' ? [OTHER] : [])].map(filled),
  }));
}
