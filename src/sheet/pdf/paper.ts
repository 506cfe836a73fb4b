/** In points. */
export const PAPERS = {
  a4: { width: 595.28, height: 841.89 },
  letter: { width: 612, height: 792 },
} as const;
export type Paper = keyof typeof PAPERS;

/** From Unicode's locale data (CLDR, `paperSize`). */
const LETTER_REGIONS = new Set('BZ CA CL CO CR GT MX NI PA PH PR SV US VE'.split(' '));

export function isPaper(name: string): name is Paper {
  return Object.hasOwn(PAPERS, name);
}

export function paperFor(locale: string): Paper {
  try {
    return LETTER_REGIONS.has(new Intl.Locale(locale).maximize().region ?? '') ? 'letter' : 'a4';
  } catch {
    // Some browsers pass on the system's setting, such as “C”, which is no language tag.
    return 'a4';
  }
}
