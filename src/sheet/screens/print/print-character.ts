import type { Character } from '#core/character/schema.ts';
import { fileNameFor } from '#documents/exchange/file-name.ts';
import type { Job, Pdf } from '#sheet/pdf/job.ts';
import type { PrintOptions } from '#sheet/pdf/options.ts';
import type { Rules } from '#core/rules/rules.ts';
import { portable } from '#documents/rules.ts';
import { sheetOf } from '#documents/sheet-of.ts';
import { download } from '#ui/download.ts';
import { toast } from '#ui/toast.tsx';

export const PDF_FAILED = 'The PDF could not be made. Check your connection and try again, or reload the page.';

export function jobFor(rules: Rules, character: Character | undefined, options: PrintOptions): Job {
  const subjects =
    character && options.layout !== 'blank'
      ? [{ character: portable(character), sheet: sheetOf(character, rules) }]
      : [];
  return { rules, subjects, ...options };
}

export function downloadPdf(fileName: string, { bytes, warnings }: Pdf): void {
  download(new Blob([bytes], { type: 'application/pdf' }), fileName);
  toast([`Downloaded ${fileName}.`, ...warnings].join(' '));
}

export function savePdf({ subjects: [subject] }: Job, pdf: Pdf): void {
  downloadPdf(fileNameFor(subject ? subject.character.name : 'Blank character sheet', 'pdf'), pdf);
}
