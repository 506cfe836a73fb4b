import { FileText, LoaderCircle, Printer } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { Character } from '#core/character/schema.ts';
import { makePdfInBrowser } from '#sheet/pdf/in-browser.ts';
import type { Progress } from '#sheet/pdf/job.ts';
import { currentCharacter } from '#documents/screens/open-character.ts';
import { useRules } from '#documents/screens/use-rules.ts';
import { Button } from '#ui/button.tsx';
import { toast } from '#ui/toast.tsx';
import { usePrintChoices } from './choices.ts';
import { jobFor, PDF_FAILED, savePdf } from './print-character.ts';
import { PrintDialog } from './print-dialog.tsx';

const STAGES = { loading: 'Starting the PDF…', arranging: 'Laying out the pages…', drawing: 'Drawing the pages…' };

/**
 * Downloads the printed sheet of the open character, or of the one given, as it was last chosen in the print options.
 * Those are beside it where there is room. On a phone only its name shows, since its glyph is too like the sheet's.
 */
export function PdfButton({ character }: { character?: Character }): ReactElement {
  const rules = useRules();
  const [progress, setProgress] = useState<Progress>();
  const [isChoosing, setChoosing] = useState(false);

  async function download(): Promise<void> {
    try {
      const job = jobFor(rules, character ?? currentCharacter(), usePrintChoices.getState());
      savePdf(job, await makePdfInBrowser(job, { onProgress: setProgress }));
    } catch {
      toast(PDF_FAILED);
    }
    setProgress(undefined);
  }

  return (
    <div className="flex shrink-0">
      <Button
        title={progress ? STAGES[progress.stage] : 'Download the character sheet, ready to print'}
        aria-busy={Boolean(progress)}
        onClick={() => !progress && void download()}
        className="relative overflow-hidden max-sm:w-9.5 max-sm:px-0 max-sm:text-xs lg:rounded-r-none"
      >
        {progress ? <LoaderCircle className="motion-safe:animate-spin" /> : <FileText className="max-sm:hidden" />}
        <span className={progress && 'max-sm:sr-only'}>PDF</span>
        {progress && (
          <span
            aria-hidden
            className="absolute bottom-0 left-0 h-1 bg-current transition-[width]"
            style={{ width: `${progress.done * 100}%` }}
          />
        )}
      </Button>
      <Button
        square
        aria-label="Print options"
        title="Print options and preview"
        aria-haspopup="dialog"
        onClick={() => setChoosing(true)}
        className="-ml-px rounded-l-none max-lg:hidden"
      >
        <Printer />
      </Button>
      <span role="status" className="sr-only">
        {progress && STAGES[progress.stage]}
      </span>
      {isChoosing && <PrintDialog character={character} onClose={() => setChoosing(false)} />}
    </div>
  );
}
