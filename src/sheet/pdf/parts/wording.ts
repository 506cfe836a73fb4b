import type { Content, ContentText } from 'pdfmake/interfaces';
import type { Roll, Situational } from '#core/engine/sheet.ts';
import { formatPage, signed } from '#core/rules/format.ts';
import type { BookPage } from '#core/rules/schema/common.ts';
import { COLOUR, TYPE } from '#sheet/pdf/theme.ts';
import type { Figure, Item } from '#core/blocks.ts';
import { present } from '#sheet/model/parts.ts';
import { dotted } from './layout.ts';

export const NONE = '–';
export const NBSP = '\u00A0';

export function opens({ open }: Roll): string {
  return `${open}+`;
}

export function fumbles({ fumble }: Roll): string {
  return fumble > 1 ? `1–${fumble}` : String(fumble);
}

export function sentence(text: string): string {
  return /[.!?]$/.test(text) ? text : `${text}.`;
}

/** "Dies at −30". */
export function figureText({ label, short = label, text }: Figure): string {
  return present([short, text]).join(' ');
}

export function tagsOf({ tags = [] }: Pick<Item, 'tags'>): string[] {
  return tags.map(({ text }) => text.charAt(0).toUpperCase() + text.slice(1));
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
export function described({ summary, effects = [], figures = [], notes = [] }: Omit<Item, 'id'>): ContentText[] {
  const more = dotted([...figures.map(figureText), ...notes]);
  return present<ContentText>([
    summary && { text: summary, fontSize: 7.5 },
    effects.length > 0 && { text: effects.map(sentence).join(' '), fontSize: 7.5, bold: true, color: COLOUR.accent },
    more && { text: more, ...TYPE.small },
  ]);
}

export function pageOf({ page }: { page?: BookPage }): string | undefined {
  return page === undefined ? undefined : formatPage(page).replace(' ', NBSP);
}
