import { decodePDFRawStream, PDFArray, type PDFContext, PDFDict, PDFName, PDFParser, PDFRawStream } from 'pdf-lib';
import { LIMITS } from '#core/character/limits.ts';
import { SIZE_LIMIT } from './check-character.ts';
import { inflate } from './inflate.ts';

// pdf-lib hands an attachment over still compressed, so that unpacking it can stop at the limit. PDF.js does not.

export type Attachment = Uint8Array | { unreadable: string };

const CUT_SHORT = { unreadable: 'This PDF is cut short, as after a broken download. Download or ask for it again.' };
const DAMAGED = { unreadable: 'This PDF is damaged, and its character cannot be read. Download or ask for it again.' };
const LOCKED = { unreadable: 'This PDF is protected by a password. Use the original, or a copy without the password.' };
const TOO_LARGE = { unreadable: `The character in this PDF is larger than ${SIZE_LIMIT}, which is the limit.` };
const NO_CHARACTER = {
  unreadable:
    'This PDF has no character in it. One from the app’s PDF button has, but a blank sheet, a scan or a copy made with “Print to PDF” has only the pages.',
};

const FILTER = PDFName.of('Filter');

/** Each attachment once, though a PDF may list it in several places. */
function attachedStreams(context: PDFContext): PDFRawStream[] {
  const streams = new Set<PDFRawStream>();
  function visit(object: unknown): void {
    if (object instanceof PDFArray) object.asArray().forEach(visit);
    if (!(object instanceof PDFDict)) return;
    const stream = object.lookupMaybe(PDFName.of('EF'), PDFDict)?.lookup(PDFName.of('F'));
    if (stream instanceof PDFRawStream) streams.add(stream);
    object.values().forEach(visit);
  }
  for (const [, object] of context.enumerateIndirectObjects()) visit(object);
  return [...streams];
}

/** Another program may have packed it anew. pdf-lib undoes all but a last deflation, whose checksum it would skip. */
async function unpack({ dict, contents }: PDFRawStream): Promise<Attachment> {
  const named = dict.lookup(FILTER);
  const filters = named instanceof PDFArray ? named.asArray() : named ? [named] : [];
  const isDeflated = filters.at(-1) === PDFName.of('FlateDecode');
  const outer = dict.clone();
  outer.set(FILTER, dict.context.obj(isDeflated ? filters.slice(0, -1) : filters));
  const bytes = new Uint8Array(decodePDFRawStream(PDFRawStream.of(outer, contents)).getBytes(LIMITS.fileBytes + 1));
  return isDeflated ? ((await inflate(bytes)) ?? TOO_LARGE) : bytes;
}

function isCharacter(bytes: Uint8Array): boolean {
  return /^\s*\{.*"beyond-science-character"/s.test(new TextDecoder().decode(bytes));
}

/** The character files attached to a PDF, one by one, or at least one reason why there are none. It never throws. */
export async function* attachedCharacters(pdf: Uint8Array): AsyncGenerator<Attachment, void, void> {
  // One letter for each byte.
  const text = new TextDecoder('latin1').decode(pdf);
  // Mail and storage may add padding after the end. Objects after it are the start of a further part.
  const end = text.lastIndexOf('%%EOF');
  if (end < 0 || text.includes(' obj', end)) return yield CUT_SHORT;
  // This comes before parsing, which fails where the objects themselves are encrypted.
  if (/\/Encrypt(?:\s+\d+\s+\d+\s+R|\s*<<)/.test(text)) return yield LOCKED;
  let found = false;
  try {
    const context = await PDFParser.forBytesWithOptions(pdf.subarray(0, end), Infinity, true).parseDocument();
    for (const stream of attachedStreams(context)) {
      const attachment = await unpack(stream).catch(() => DAMAGED);
      if (!('unreadable' in attachment || isCharacter(attachment))) continue;
      found = true;
      yield attachment;
      if (attachment === TOO_LARGE) return;
    }
    if (!found) yield context.trailerInfo.Root ? NO_CHARACTER : DAMAGED;
  } catch {
    yield DAMAGED;
  }
}
