import type { Content, ContentText } from 'pdfmake/interfaces';
import type { Roll, Situational, Value } from '#core/engine/sheet.ts';
import { formatNumber, formatPage, signed } from '#core/rules/format.ts';
import type { BookPage } from '#core/rules/schema/common.ts';
import { COLOUR, TYPE } from '#sheet/pdf/theme.ts';
import { present } from './blocks.ts';

export const NONE = '–';

export function total(value: Value | undefined): string {
  return value ? formatNumber(value.total) : NONE;
}

export function opens({ open }: Roll): string {
  return `${open}+`;
}

export function fumbles({ fumble }: Roll): string {
  return fumble > 1 ? `1–${fumble}` : String(fumble);
}

export function sentence(text: string): string {
  return /[.!?]$/.test(text) ? text : `${text}.`;
}

/** "+30 by hearing". */
export function bonusText({ amount, when }: Situational): string {
  return amount === undefined ? when : `${signed(amount)} ${when}`;
}

export function sameBonus(a: Situational, b: Situational): boolean {
  return a.source === b.source && a.when === b.when && a.amount === b.amount;
}

/** "+30 to Notice by hearing", with its source. */
export function bonusLine({ amount, to, when, source }: Situational & { to: string }): Content {
  const lead = amount === undefined ? `${to}:` : `${signed(amount)} to ${to}`;
  return {
    text: [{ text: lead, bold: true }, ` ${when}  `, { text: source, ...TYPE.small }],
    fontSize: 7.5,
    margin: [0, 1, 0, 1],
  };
}

/** What something is, then what it does in this character's numbers. */
export function described({ summary, effects }: { summary: string; effects: string[] }): ContentText[] {
  return present<ContentText>([
    summary && { text: summary, fontSize: 7.5 },
    effects.length > 0 && { text: effects.map(sentence).join(' '), fontSize: 7.5, bold: true, color: COLOUR.accent },
  ]);
}

export function pageOf({ page }: { page?: BookPage }): string | undefined {
  return page === undefined ? undefined : formatPage(page).replace(' ', '\u00A0');
}
