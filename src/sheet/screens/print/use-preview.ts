import { useEffect, useState } from 'react';
import type { getDocumentProxy } from 'unpdf';
import { makePdfInBrowser } from '#sheet/pdf/in-browser.ts';
import type { Job, Pdf } from '#sheet/pdf/job.ts';

export type Pages = Awaited<ReturnType<typeof getDocumentProxy>>;

interface Made {
  job: Job;
  /** Missing when it could not be made. */
  pdf?: Pdf;
  /** Missing when it cannot be shown, which does not stop a download. */
  pages?: Pages;
}

async function make(job: Job, signal: AbortSignal): Promise<Made> {
  const library = import('unpdf');
  const pdf = await makePdfInBrowser(job, { signal }).catch(() => undefined);
  const pages = await library
    // The reader empties the array that it is given.
    .then(({ getDocumentProxy }) => pdf && getDocumentProxy(pdf.bytes.slice(), { isEvalSupported: false }))
    .catch(() => undefined);
  return { job, pdf, pages };
}

/** The very PDF that a download would give. The last one stays until the next is ready: compare its `job`. */
export function usePreview(job: Job | undefined): Made | undefined {
  const [made, setMade] = useState<Made>();
  useEffect(() => {
    const stale = new AbortController();
    if (job)
      void make(job, stale.signal).then((next) => (stale.signal.aborted ? next.pages?.destroy() : setMade(next)));
    return () => stale.abort();
  }, [job]);
  useEffect(() => () => void made?.pages?.destroy(), [made]);
  return made;
}
