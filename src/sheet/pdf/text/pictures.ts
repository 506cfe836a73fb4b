import { linesOf } from '#sheet/pdf/laid-out.ts';
import { inDisplayOrder, type Stretch } from './direction.ts';
import type { StandIn } from './typeset.ts';

// pdfmake has no font fallback and no images in a line. So an unseen mark of the right width keeps the place of what
// the font lacks, and a picture of it is laid over the finished page.

export interface Lettering extends Stretch {
  bold: boolean;
}

/** Draws with the system's fonts. */
export interface Painter {
  /** In ems. */
  measure: (lettering: Lettering) => number;
  /** A PNG data URL, as wide as the text, reaching from `ASCENT` above the baseline to `DESCENT` below. */
  paint: (lettering: Lettering, fontSize: number, colour: string) => Promise<string>;
}

/** In ems. */
export const ASCENT = 1.05;
export const DESCENT = 0.35;

/** The object replacement character, before and after which a line may break, and its width in ems. */
const MARK = { text: '\uFFFC', width: 1.025 };

export function keepPlace(painter: Painter): StandIn {
  return (text, { fontSize, bold, level }) => {
    const lettering = { text, bold, level };
    return {
      text: MARK.text,
      opacity: 0,
      characterSpacing: (painter.measure(lettering) - MARK.width) * fontSize,
      lettering,
    };
  };
}

export async function fillPlaces(document: PDFKit.PDFDocument, painter: Painter): Promise<void> {
  // pdfkit embeds an image once for each distinct string.
  const pictures = new Map<string, string>();
  for (const { page, x, baseline, inlines } of linesOf<{ lettering: Lettering }>(document)) {
    let right = x + (inlines[0]?.x ?? 0);
    for (const { lettering, fontSize, color, width } of inDisplayOrder(inlines, (one) => one.lettering?.level ?? 0)) {
      right += width;
      if (!lettering || width < 0.1) continue;
      const key = JSON.stringify([lettering, fontSize, color]);
      if (!pictures.has(key)) pictures.set(key, await painter.paint(lettering, fontSize, color));
      document.switchToPage(page);
      document.opacity(1).image(pictures.get(key)!, right - width, baseline - ASCENT * fontSize, {
        width,
        height: (ASCENT + DESCENT) * fontSize,
      });
    }
  }
}
