import type { CardsJob, Job, Pdf, Progress } from './job.ts';
import { prepare } from './prepare.ts';

// The library, its fonts and all the work stay in a worker. It is kept, so that only the first PDF waits for them.
let kept: Worker | undefined;
/** pdfmake's settings are global, so jobs take turns. */
let queue: Promise<unknown> = Promise.resolve();

interface Watch {
  onProgress?: (progress: Progress) => void;
  /** Drops the job if its turn has not come yet. */
  signal?: AbortSignal;
}

function run(job: Job | CardsJob, { onProgress, signal }: Watch): Promise<Pdf> {
  signal?.throwIfAborted();
  const worker = (kept ??= new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<Progress | Pdf>) =>
      'bytes' in data ? resolve(data) : onProgress?.(data);
    worker.onerror = ({ message }) => {
      // One that failed to load would fail every later job too.
      worker.terminate();
      kept = undefined;
      reject(new Error(message));
    };
    worker.postMessage('cards' in job ? job : prepare(job));
  });
}

export function makePdfInBrowser(job: Job | CardsJob, watch: Watch): Promise<Pdf> {
  watch.onProgress?.({ stage: 'loading', done: 0 });
  const pdf = queue.then(() => run(job, watch));
  queue = pdf.catch(() => undefined);
  return pdf;
}
