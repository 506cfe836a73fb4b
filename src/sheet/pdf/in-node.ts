import { createRequire } from 'node:module';
import pdfmake from 'pdfmake';
import type { CardsJob, Job, Pdf } from './job.ts';
import { makePdf, type Platform } from './make-pdf.ts';
import { prepare } from './prepare.ts';

const require = createRequire(import.meta.url);

export const FONT_FILES = {
  normal: require.resolve('pdfmake/fonts/Roboto/Roboto-Regular.ttf'),
  bold: require.resolve('pdfmake/fonts/Roboto/Roboto-Medium.ttf'),
};

export function makePdfInNode(job: Job | CardsJob, platform: Omit<Platform, 'fonts'> = {}): Promise<Pdf> {
  pdfmake.setLocalAccessPolicy((file) => Object.values(FONT_FILES).includes(file));
  return makePdf('cards' in job ? job : prepare(job), { ...platform, fonts: FONT_FILES });
}
