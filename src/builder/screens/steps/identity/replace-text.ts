/** Changes only the part of a field that differs, so that its caret and selection stay by the same words. */
export function replaceText(field: HTMLInputElement | HTMLTextAreaElement, text: string): void {
  const old = field.value;
  const shared = Math.min(old.length, text.length);
  let start = 0;
  while (start < shared && old[start] === text[start]) start += 1;
  let tail = 0;
  while (tail < shared - start && old.at(-1 - tail) === text.at(-1 - tail)) tail += 1;
  field.setRangeText(text.slice(start, text.length - tail), start, old.length - tail, 'preserve');
}
