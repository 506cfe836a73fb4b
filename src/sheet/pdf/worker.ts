import bold from 'pdfmake/fonts/Roboto/Roboto-Medium.ttf?url';
import normal from 'pdfmake/fonts/Roboto/Roboto-Regular.ttf?url';
import type { CardsJob, PreparedJob, Progress } from './job.ts';
import { makePdf } from './make-pdf.ts';
import { canvasPainter } from './text/canvas-painter.ts';

// pdfmake fetches only whole addresses.
const fonts = { normal: new URL(normal, import.meta.url).href, bold: new URL(bold, import.meta.url).href };

addEventListener('message', ({ data: job }: MessageEvent<PreparedJob | CardsJob>) => {
  let told = 0;
  // pdfmake reports every line that it draws.
  function onProgress(progress: Progress): void {
    if (progress.done - told < 0.05) return;
    told = progress.done;
    postMessage(progress);
  }
  // reportError reaches the page as the worker's `error` event, which a rejection would not.
  makePdf(job, { fonts, painter: canvasPainter(), onProgress }).then((pdf) => postMessage(pdf), reportError);
});
