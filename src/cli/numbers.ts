import { formatNumber } from '#core/rules/format.ts';

/** The dice read 32 bits of a seed. */
export const HIGHEST_SEED = 2 ** 32 - 1;

/** Throws an error whose message is for the user. */
export function wholeNumber(option: string, text: string, least: number, most: number): number {
  const value = Number(text);
  if (/^\d+$/.test(text) && value >= least && value <= most) return value;
  throw new Error(`--${option} takes a whole number from ${least} to ${formatNumber(most)}, not “${text}”.`);
}
