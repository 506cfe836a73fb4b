import { z } from 'zod';
import { create } from 'zustand';
import { PAGE_IDS, type PrintOptions, SHEET_PAGES } from '#sheet/pdf/options.ts';
import { paperFor } from '#sheet/pdf/paper.ts';

const KEY = 'beyond-science:print';

/** A blank sheet is never remembered: the PDF button must always print the character. */
const remembered = z.object({
  paper: z.enum(['a4', 'letter']),
  layout: z.enum(['full', 'one-page']),
  pages: z.array(z.enum(PAGE_IDS)).min(1).readonly(),
});
type Choices = z.infer<typeof remembered>;

/** Choices that were saved before machines had pages did not turn them off. */
const stored = remembered.extend({ knowsMachines: z.boolean().optional() });

function recall(): Choices {
  try {
    const { knowsMachines, ...choices } = stored.parse(JSON.parse(localStorage.getItem(KEY) ?? ''));
    return knowsMachines ? choices : { ...choices, pages: [...choices.pages, 'machines'] };
  } catch {
    return { paper: paperFor(navigator.language), layout: 'full', pages: SHEET_PAGES };
  }
}

/** How this player likes a sheet printed. */
export const usePrintChoices = create<Choices>(recall);

export function remember({ paper, layout, pages }: PrintOptions): void {
  // A blank sheet's pages say nothing about those wanted for a character.
  usePrintChoices.setState(layout === 'blank' || pages.length === 0 ? { paper } : { paper, layout, pages });
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...usePrintChoices.getState(), knowsMachines: true }));
  } catch {
    // With storage full or denied, the choices last until the tab closes.
  }
}
