import type { Block, Figure, Item, Part, Section } from '#core/blocks.ts';
import type { Output } from '#core/rules/schema/values.ts';

/** The sections that renderers lay out by hand. Any other is drawn whole, in its turn. */
const PERSON = ['combat', 'body', 'skills', 'traits', 'gear', 'points', 'story'];

/** For what a stat block has no room for. */
export const FULL_SHEETS: Output[] = ['screen', 'pdf'];

export type Maybe<T> = T | false | undefined | '';

export function present<T>(items: Maybe<T>[]): T[] {
  return items.filter((item): item is T => Boolean(item));
}

export function figuresIn(holders: (Block | Item)[]): Figure[] {
  return holders.flatMap(({ figures = [] }) => figures);
}

export function itemsIn(blocks: Block[]): Item[] {
  return blocks.flatMap(({ items = [] }) => items);
}

function isEmpty({ figures = [], items = [], bonuses = [], notes = [] }: Block): boolean {
  return figures.length + items.length + bonuses.length + notes.length === 0;
}

export function isSkills({ figures = [] }: Block): boolean {
  return figures.some(({ skill }) => skill);
}

function kept<T extends Pick<Part, 'only'>>(parts: T[] | undefined, output: Output): T[] | undefined {
  return parts?.filter(({ only }) => only?.includes(output) ?? true);
}

export function itemFor(output: Output, item: Item): Item {
  return { ...item, tags: kept(item.tags, output), figures: kept(item.figures, output) };
}

/** What one output shows of these blocks, without those that this leaves empty. */
export function blocksFor(output: Output, blocks: Block[]): Block[] {
  return kept(blocks, output)!
    .map((block) => ({
      ...block,
      figures: kept(block.figures, output),
      items: kept(block.items, output)?.map((item) => itemFor(output, item)),
    }))
    .filter((block) => !isEmpty(block));
}

export function sectionsFor(output: Output, sections: Section[]): Section[] {
  return kept(sections, output)!.map((section) => ({ ...section, blocks: blocksFor(output, section.blocks) }));
}

/** Takes out the parts that a layout places, in the order asked for, and leaves the rest for it to draw plainly. */
export function pullOut<T extends Part>(
  parts: T[] = [],
  ids: readonly string[],
): [placed: (T | undefined)[], rest: T[]] {
  return [ids.map((id) => parts.find((part) => part.id === id)), parts.filter(({ id }) => !ids.includes(id))];
}

/** Finds figures by id, wherever in these blocks they are, and leaves the blocks with the rest. */
export function pullFigures(blocks: Block[], ids: readonly string[]): [placed: (Figure | undefined)[], rest: Block[]] {
  const [placed] = pullOut(figuresIn(blocks), ids);
  const rest = blocks.map((block) => ({ ...block, figures: pullOut(block.figures, ids)[1] }));
  return [placed, rest.filter((block) => !isEmpty(block))];
}

/** The sections that systems add: those about the person, and those of what the person owns, which have a tab. */
export function systemSections(sections: Section[]): [added: Section[], owned: Section[]] {
  const [, others] = pullOut(sections, PERSON);
  return [others.filter(({ tab }) => !tab), others.filter(({ tab }) => tab)];
}

export function blocksIn(sections: Section[], ...ids: string[]): Block[] {
  return ids.flatMap((id) => sections.find((section) => section.id === id)?.blocks ?? []);
}

/** Where a block stands among the shelves, with the items that name none. */
export const BLOCK_RANK = 50;

/** Blocks with their items sorted out under the headings that this output files them by. */
export function shelved(output: Output, blocks: Block[]): Block[] {
  const shelves = blocks.flatMap(({ items = [], ...block }) => {
    const on = (rank?: number): Item[] => items.filter((item) => item.shelves?.[output]?.rank === rank);
    const titles = new Map(
      present(items.map((item) => item.shelves?.[output])).map(({ rank, title }) => [rank, title]),
    );
    return [
      { ...block, rank: BLOCK_RANK, items: on() },
      ...Array.from(titles, ([rank, title]) => ({ id: `${block.id}/${rank}`, title, rank, items: on(rank) })),
    ];
  });
  return shelves.filter((block) => !isEmpty(block)).toSorted((a, b) => a.rank - b.rank);
}
