import type { Block, Item, Part, Section } from '#core/blocks.ts';
import type { Output } from '#core/rules/schema/values.ts';

export type Maybe<T> = T | false | undefined | '';

export function present<T>(items: Maybe<T>[]): T[] {
  return items.filter((item): item is T => Boolean(item));
}

export function isEmpty({ figures = [], items = [], notes = [] }: Block): boolean {
  return figures.length + items.length + notes.length === 0;
}

function kept<T extends Pick<Part, 'only'>>(parts: T[] | undefined, output: Output): T[] | undefined {
  return parts?.filter(({ only }) => only?.includes(output) ?? true);
}

/** What one output shows of a block. */
export function blockFor(output: Output, block: Block): Block {
  const itemFor = (item: Item): Item => ({
    ...item,
    tags: kept(item.tags, output),
    figures: kept(item.figures, output),
  });
  return { ...block, figures: kept(block.figures, output), items: kept(block.items, output)?.map(itemFor) };
}

/** What one output shows of a sheet, without the blocks that this leaves empty. */
export function sectionsFor(output: Output, sections: Section[]): Section[] {
  return kept(sections, output)!.map((section) => ({
    ...section,
    blocks: kept(section.blocks, output)!
      .map((block) => blockFor(output, block))
      .filter((block) => !isEmpty(block)),
  }));
}

/** Takes out the parts that a layout places, in the order asked for, and leaves the rest for it to draw plainly. */
export function pick<T extends Part>(parts: T[] = [], ids: readonly string[]): [placed: (T | undefined)[], rest: T[]] {
  return [ids.map((id) => parts.find((part) => part.id === id)), parts.filter(({ id }) => !ids.includes(id))];
}
