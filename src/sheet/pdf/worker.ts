import bold from 'pdfmake/fonts/Roboto/Roboto-Medium.ttf?url';
import normal from 'pdfmake/fonts/Roboto/Roboto-Regular.ttf?url';
import { withCode } from '#systems/for-workers.ts';
import type { Job, Progress, WorkerReply } from './job.ts';
import { makePdf } from './make-pdf.ts';
import { canvasPainter } from './text/canvas-painter.ts';

// pdfmake fetches only whole addresses.
const fonts = { normal: new URL(normal, import.meta.url).href, bold: new URL(bold, import.meta.url).href };

function reply(message: WorkerReply): void {
  postMessage(message);
}

async function received(job: Job): Promise<Job> {
  const subjects = job.subjects.map(async (one) => ({ ...one, rules: one.rules && (await withCode(one.rules)) }));
  return { ...job, rules: await withCode(job.rules), subjects: await Promise.all(subjects) };
}

addEventListener('message', ({ data: job }: MessageEvent<Job>) => {
  let told = 0;
  // pdfmake reports every line that it draws.
  function onProgress(progress: Progress): void {
    if (progress.done - told < 0.05) return;
    told = progress.done;
    reply(progress);
  }
  // reportError reaches the page as the worker's `error` event, which a rejection would not.
  received(job)
    .then((whole) => makePdf(whole, { fonts, painter: canvasPainter(), onProgress }))
    .then(reply, reportError);
});
