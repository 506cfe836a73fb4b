import type { Character } from '#core/character/schema.ts';
import type { Award, Share } from '#documents/exchange/award-file.ts';

// A log entry or a line of gear that came from an award names it, and the share, in its key `award`.

export function markOf({ id }: Award, { key }: Share): string {
  return `${id}/${key}`;
}

export function awardIdIn(mark: string | undefined): string | undefined {
  return mark?.split('/')[0];
}

/** Each once. What is sold or used up stays in the file, and so keeps its mark. */
export function marksIn({ ledger = [], gear = [] }: Character): string[] {
  return [...new Set([...ledger, ...gear].flatMap(({ award }) => award ?? []))];
}

/** Some of it has been sold, lost or used up. Giving it back and accepting again would bring that back. */
export function isSpent({ gear = [] }: Character, { id }: Award): boolean {
  return gear.some(({ award, status }) => status === 'gone' && awardIdIn(award) === id);
}

/** The mark of the share that it has taken, if it has. */
export function takenMark(character: Character, { id }: Award): string | undefined {
  return marksIn(character).find((mark) => awardIdIn(mark) === id);
}
