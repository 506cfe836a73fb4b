/** Without case, accents or apostrophes, so that "yedig" is Yed'ig. */
export function wordsOf(text: string): string[] {
  const plain = text.normalize('NFD').replaceAll(/[\p{M}'’]/gu, '');
  return plain.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}
