import type { Section } from '#core/blocks.ts';
import type { Page } from '#sheet/pdf/job.ts';

/** The systems' sections that are laid out by hand in the PDF, by the section's `layout`. */
export const PDF_LAYOUTS: Record<string, (section: Section) => Page> = {};
