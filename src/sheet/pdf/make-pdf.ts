import pdfmake from 'pdfmake';
import type { Content } from 'pdfmake/interfaces';
import type { Character } from '#core/character/schema.ts';
import { fileNameFor } from '#documents/exchange/file-name.ts';
import { withoutPrivateNotes } from '#documents/exchange/partial-copy.ts';
import { writeCharacter } from '#documents/exchange/write-character.ts';
import { cardsDocument } from './creature-cards.ts';
import { documentOf } from './document.ts';
import type { CardsJob, Pdf, PreparedJob, PreparedSubject, Progress } from './job.ts';
import { isPrintable } from './portrait.ts';
import { isInFont } from './text/font-coverage.ts';
import { fillPlaces, keepPlace, type Painter } from './text/pictures.ts';
import { type StandIn, typeset } from './text/typeset.ts';

/** What differs between Node and the browser. */
export interface Platform {
  /** Paths in Node, addresses in the browser. */
  fonts: { normal: string; bold: string };
  /** Without one, text that the font lacks is replaced, with a warning. */
  painter?: Painter;
  onProgress?: (progress: Progress) => void;
}

/** Roughly how far through the job each stage begins. */
const BEGINS = { arranging: 0.3, drawing: 0.65, saving: 0.95 };
const MOST_NAMED = 12;

async function withSoundPortrait(subject: PreparedSubject, warnings: string[]): Promise<PreparedSubject> {
  const { portrait, ...character } = subject.character;
  if (!portrait || (await isPrintable(portrait))) return subject;
  warnings.push(`The portrait of ${character.name || 'the character'} could not be read, so the PDF is without it.`);
  return { ...subject, character };
}

/** Makes the PDF a save file too. `exchange/read-pdf.ts` reads it back. */
function attachCharacters(document: PDFKit.PDFDocument, characters: Character[]): void {
  for (const [index, character] of characters.entries()) {
    // Viewers list attachments by name, and two of a party may share one.
    const number = characters.length > 1 ? `${index + 1}-` : '';
    document.file(new TextEncoder().encode(writeCharacter(character)).buffer, {
      name: number + fileNameFor(character.name, 'json'),
      type: 'application/json',
      description: 'The character file. Import this PDF into the builder to edit it.',
    });
  }
}

function missingWarning(missing: string[]): string {
  const named = missing.slice(0, MOST_NAMED).join(' ') + (missing.length > MOST_NAMED ? ' and more' : '');
  return `The PDF's font lacks ${named}, printed as “\uFFFD”. The app's PDF button can draw them.`;
}

export async function makePdf(job: PreparedJob | CardsJob, { fonts, painter, onProgress }: Platform): Promise<Pdf> {
  onProgress?.({ stage: 'arranging', done: BEGINS.arranging });
  const files = new Set(Object.values(fonts));
  pdfmake.setFonts({ Roboto: fonts });
  pdfmake.setUrlAccessPolicy((url) => files.has(url));
  pdfmake.setProgressCallback(() => undefined);

  const warnings: string[] = [];
  const people = 'cards' in job ? [] : job.subjects;
  const shared = people.map((subject) => ({ ...subject, character: withoutPrivateNotes(subject.character) }));
  const subjects = await Promise.all(shared.map((subject) => withSoundPortrait(subject, warnings)));
  const missing = new Set<string>();
  const replace: StandIn = (text) => {
    if (isInFont(text)) return { text };
    missing.add(text.trim());
    return { text: text.replaceAll(/\S+/g, '\uFFFD') };
  };
  const standIn = painter ? keepPlace(painter) : replace;

  pdfmake.setProgressCallback((share) =>
    onProgress?.({ stage: 'drawing', done: BEGINS.drawing + share * (BEGINS.saving - BEGINS.drawing) }),
  );
  const set = (content: Content): Content => typeset(content, standIn);
  const definition = 'cards' in job ? cardsDocument(job, set) : documentOf({ ...job, subjects }, set);
  const pdf = pdfmake.createPdf(definition, { bufferPages: true });
  const document = await pdf.getStream();
  if (painter) await fillPlaces(document, painter);
  if ('layout' in job && job.layout !== 'blank')
    attachCharacters(
      document,
      shared.map(({ character }) => character),
    );
  const bytes = new Uint8Array(await pdf.getBuffer());
  if (missing.size > 0) warnings.push(missingWarning([...missing]));
  return { bytes, warnings };
}
