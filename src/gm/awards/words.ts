import { formatCredits, formatNumber, oneLine, signed } from '#core/rules/format.ts';
import { entryName } from '#core/rules/lookups.ts';
import type { Rules } from '#core/rules/rules.ts';
import type { Award, Share } from '#documents/exchange/award-file.ts';
import type { LootItem } from '#systems/gear/loot.ts';
import type { Match } from './match.ts';

export const MATCH_WORDS: Record<Match['state'], { label: string; tone: 'good' | 'neutral' | 'warn' | 'bad' }> = {
  matches: { label: 'As you gave it', tone: 'good' },
  waiting: { label: 'Not taken up yet', tone: 'neutral' },
  short: { label: 'Partly missing', tone: 'warn' },
  altered: { label: 'Altered', tone: 'bad' },
  twice: { label: 'Taken more than once', tone: 'bad' },
  anothers: { label: 'Meant for another character', tone: 'bad' },
  withdrawn: { label: 'Withdrawn by you', tone: 'bad' },
  unknown: { label: 'Not one that you gave', tone: 'bad' },
};

/** "2 × Heavy Pistol +5". Homebrew that is not in the rules is named by the award's copy. */
export function itemText(
  rules: Rules,
  { id, quality, quantity = 1 }: LootItem,
  award?: Pick<Award, 'homebrew'>,
): string {
  const copy = award?.homebrew?.flatMap(({ entries }) => entries).find((entry) => entry.id === id)?.name;
  const name = oneLine(!rules.entries.has(id) && typeof copy === 'string' ? copy : entryName(rules, id));
  return `${quantity === 1 ? '' : `${formatNumber(quantity)} × `}${name}${quality ? ` ${signed(quality)}` : ''}`;
}

/** "20 XP, 500 CR, Heavy Pistol +5". */
export function shareText(
  rules: Rules,
  { experience, credits, items = [] }: Partial<Share>,
  award: Pick<Award, 'homebrew'>,
): string {
  const parts = [
    experience && `${formatNumber(experience)} XP`,
    credits && formatCredits(credits),
    ...items.map((item) => itemText(rules, item, award)),
  ];
  return parts.filter(Boolean).join(', ') || 'nothing';
}

/** "1 Jan 2027", in every time zone. */
export function dateText({ date }: Award): string {
  return new Date(date).toLocaleDateString('en-GB', { dateStyle: 'medium', timeZone: 'UTC' });
}

/** Where the viewer is, as an award's date. */
export function today(now = new Date()): string {
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
