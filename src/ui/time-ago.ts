import { lazily } from '#core/rules/format.ts';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

const relative = lazily(() => new Intl.RelativeTimeFormat('en-GB'));
const date = lazily(() => new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium' }));

/** "5 minutes ago", and the date after a week. */
export function timeAgo(then: number, now = Date.now()): string {
  const age = now - then;
  if (age < MINUTE) return 'just now';
  if (age < HOUR) return relative().format(-Math.floor(age / MINUTE), 'minute');
  if (age < DAY) return relative().format(-Math.floor(age / HOUR), 'hour');
  if (age < 7 * DAY) return relative().format(-Math.floor(age / DAY), 'day');
  return date().format(then);
}
