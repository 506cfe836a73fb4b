import type { Sheet } from '#core/engine/sheet.ts';
import type { Paper } from './paper.ts';

const PERSONAL_PAGES = ['combat', 'skills', 'abilities', 'gear'] as const;
/** The pages of the full sheet, which are printed unless the player says otherwise. */
export const SHEET_PAGES = [...PERSONAL_PAGES, 'machines'] as const;
export const PAGE_IDS = [...SHEET_PAGES, 'reference', 'audit'] as const;
export type PageId = (typeof PAGE_IDS)[number];

export type Layout = 'full' | 'one-page' | 'blank';

/** The pages that each layout lets the player choose. */
export const CHOOSABLE: Record<Layout, readonly PageId[]> = {
  full: PAGE_IDS,
  'one-page': ['reference', 'audit'],
  blank: [...PERSONAL_PAGES, 'reference'],
};

export interface PrintOptions {
  paper: Paper;
  layout: Layout;
  pages: readonly PageId[];
}

export function chosenPages({ layout, pages }: PrintOptions): PageId[] {
  return CHOOSABLE[layout].filter((id) => pages.includes(id));
}

/** The pages that would print something of these sheets. A hangar has no choice: it prints its machines. */
export function offeredPages(layout: Layout, sheets: Pick<Sheet, 'machines' | 'standalone'>[]): PageId[] {
  if (layout !== 'blank' && sheets.length > 0 && sheets.every(({ standalone }) => standalone)) return [];
  return CHOOSABLE[layout].filter((id) => id !== 'machines' || sheets.some(({ machines }) => machines.length > 0));
}

export function isEmpty({ layout, pages }: PrintOptions, offered: PageId[]): boolean {
  return layout !== 'one-page' && offered.length > 0 && !offered.some((id) => pages.includes(id));
}
