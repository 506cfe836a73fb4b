// pdfmake measures only as it draws, so a page that must know what fits estimates, a little high.

/** Letters by their width in ems, rounded up, in the wider weight of Roboto. A test holds this against the font. */
const LETTERS_BY_WIDTH: [number, string][] = [
  [0.2, "'"],
  [0.25, ' ,;|’‘'],
  [0.3, '!.:I[]ijl·ł'],
  [0.35, '"()-`t{}'],
  [0.4, 'fr“”'],
  [0.45, '*/\\^г'],
  [0.5, '?_vyту'],
  [0.55, '<>Laceksxz×аезсхчэ'],
  [0.6, '$+0123456789=EFJbdghnopqu−øГЕбвийклнопрья'],
  [0.65, '#&BKPRSTVXYZßБВЗКРТУХЬЯдцъ'],
  [0.7, 'ACDGOQU~–АОСЧЭ'],
  [0.75, '%HN…ИЙЛНПЦф'],
  [0.8, 'wДФЪм'],
  [0.85, 'жшыю'],
  [0.9, '@MWmМЫщ'],
  [0.95, 'Ю'],
  [1, 'ЖШЩ'],
];
const WIDTHS = new Map(LETTERS_BY_WIDTH.flatMap(([ems, letters]) => Array.from(letters, (letter) => [letter, ems])));
/** For other alphabets, and for ideographs and emoji. */
const OTHER = { letter: 0.8, square: 1.2 };

/** A line's height, as a share of the font size. */
export const LEADING = 1.27;

export function emsOf(text: string): number {
  const letters = Array.from(text.normalize('NFKD').replaceAll(/[\p{M}\p{Cf}]/gu, ''));
  return letters.reduce((ems, one) => ems + (WIDTHS.get(one) ?? (one < '\u2600' ? OTHER.letter : OTHER.square)), 0);
}

export function lineCount(text: string, fontSize: number, width: number): number {
  let [lines, used] = [1, 0];
  for (const word of text.split(/(?<= )/)) {
    if (used > 0 && used + emsOf(word.trimEnd()) * fontSize > width) [lines, used] = [lines + 1, 0];
    for (used += emsOf(word.trimEnd()) * fontSize; used > width; used -= width - fontSize) lines += 1;
    used += emsOf(' ') * fontSize;
  }
  return lines;
}

export function textHeight(text: string, fontSize: number, width: number): number {
  return lineCount(text, fontSize, width) * fontSize * LEADING;
}

/** The text whole, or as much of it as these lines hold, with an ellipsis. */
export function cutToFit(text: string, fontSize: number, width: number, lines = 1): string {
  const fits = (part: string): boolean => lineCount(part, fontSize, width) <= lines;
  if (fits(text)) return text;
  const starts = Array.from(new Intl.Segmenter().segment(text), ({ index }) => `${text.slice(0, index).trimEnd()}…`);
  return starts.findLast(fits) ?? '…';
}
