import type { Content, ContentText, Style } from 'pdfmake/interfaces';
import { TYPE } from '#sheet/pdf/theme.ts';
import { stretchesOf } from './direction.ts';
import { isInFont } from './font-coverage.ts';

/** What stands in for text that the font lacks, or that has to be moved: see `Stretch` for its `level`. */
export type StandIn = (text: string, style: { fontSize: number; bold: boolean; level: number }) => ContentText;

const UNPRINTABLE = /[^\P{Cc}\n]|[\p{Bidi_Control}\p{Zl}\p{Zp}\uFEFF]/gu;
const LONG_WORD = /\S{300,}/gu;

const graphemes = new Intl.Segmenter();

function letters(text: string): string[] {
  // The segmenter's time grows with the square of the length, so it is fed a sentence or so at a time.
  const stretches = text.match(/.{1,300}(?:\s|$)|.{1,300}/gsu) ?? [];
  return stretches.flatMap((stretch) => Array.from(graphemes.segment(stretch), ({ segment }) => segment));
}

/** pdfmake breaks a word that is too long for its line, but takes minutes over a very long one. */
export function withBreaks(text: string, mark = '\u200B'): string {
  return text.replaceAll(LONG_WORD, (word) => word.replaceAll(/[\p{L}\p{N}\p{P}\p{Sm}]{20}(?!\p{M})/gu, `$&${mark}`));
}

function cleaned(text: string): string {
  return withBreaks(text.normalize().replaceAll(UNPRINTABLE, ' '));
}

/** Stretches that the font has, and between them the letters that it lacks. */
function pieces(text: string): string[] {
  const found: string[] = [];
  let open = false;
  for (const piece of letters(text)) {
    const known = isInFont(piece);
    if (known && open) found[found.length - 1] += piece;
    else found.push(piece);
    open = known;
  }
  return found;
}

function runsOf(run: string | ContentText, inherited: Style, standIn: StandIn): ContentText[] {
  const own = typeof run === 'string' ? { text: run } : run;
  const text = cleaned(own.text as string);
  if (isInFont(text)) return [{ ...own, text }];
  const { fontSize = TYPE.body.fontSize, bold = false } = { ...inherited, ...own };
  return stretchesOf(text).flatMap(({ text: stretch, level }) =>
    (level > 0 ? [stretch] : pieces(stretch)).map((piece) => ({
      ...own,
      ...(level === 0 && isInFont(piece) ? { text: piece } : standIn(piece, { fontSize, bold, level })),
    })),
  );
}

/** Copies a document's content with all its text made fit to print, so that no page has to think of it. */
export function typeset(content: Content, standIn: StandIn): Content {
  function visit(node: unknown, inherited: Style): unknown {
    if (typeof node === 'string') return visit({ text: node }, inherited);
    if (Array.isArray(node)) return node.map((child) => visit(child, inherited));
    const copy = { ...(node as Record<string, unknown> & Style) };
    const style = { fontSize: copy.fontSize ?? inherited.fontSize, bold: copy.bold ?? inherited.bold };
    if (copy.text !== undefined) {
      copy.text = ([copy.text].flat() as (string | ContentText)[]).flatMap((run) => runsOf(run, style, standIn));
    }
    for (const key of ['stack', 'columns', 'table', 'body']) if (copy[key]) copy[key] = visit(copy[key], style);
    return copy;
  }
  return visit(content, {}) as Content;
}
