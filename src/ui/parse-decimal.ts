import { parseWholeNumber } from './parse-whole-number.ts';

/** Nobody ends a fraction in two zeros, so 1.500 is thousands where 4.367 is not. */
const POINTED = /^\d+\.\d(?!00)\d\d$/;
const FRACTION = /^(.*)([.,])(\d+)$/;

/** A size that may have a fraction, as people write it in any locale, or `undefined`. "1,500" is 1500, and "4,2" is 4.2. */
export function parseDecimal(text: string): number | undefined {
  const tidy = text.trim();
  if (/^[-−–]/.test(tidy)) return undefined;
  if (POINTED.test(tidy)) return Number(tidy);
  const asWhole = parseWholeNumber(tidy.replace(/(?<=\d)[.,]$/, ''));
  const [, before, mark, fraction] = FRACTION.exec(tidy) ?? [];
  if (asWhole !== undefined || before === undefined || before.includes(mark!)) return asWhole;
  const whole = /[km]/i.test(before) ? undefined : parseWholeNumber(before || '0');
  return whole === undefined ? undefined : Number(`${whole}.${fraction}`);
}
