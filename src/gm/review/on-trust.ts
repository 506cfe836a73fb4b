import { readAt } from '#core/character/edits.ts';
import type { Character, LedgerEntry } from '#core/character/schema.ts';
import type { Trusted } from '#core/engine/sheet.ts';

/** Something that only the GM can vouch for (R44), sorted by how much it can be worth. */
export interface OnTrust extends Trusted {
  kind: 'adjustment' | 'price' | 'log' | 'other';
  /** What a log entry gives. */
  gains?: LedgerEntry;
  /** It was already so in the version that the GM approved. */
  isApproved: boolean;
}

function kindOf(character: Character, { path }: Trusted): OnTrust['kind'] {
  if (path.includes('adjustments')) return 'adjustment';
  if (path[0] === 'ledger') return 'log';
  const isItem = path.at(-2) === 'gear' || path.at(-1) === 'weapon';
  const isBought = path.at(-2) === 'technology' && readAt(character, [...path, 'source']) !== 'crafted';
  return isItem || isBought || path.at(-1) === 'paid' || readAt(character, [...path, 'paid']) !== undefined
    ? 'price'
    : 'other';
}

export function onTrust(character: Character, trusted: Trusted[], approved: Trusted[] = []): OnTrust[] {
  // One approved gift vouches for one gift, and not for a second like it.
  const vouched = approved.map(({ text }) => text);
  return trusted.map((one) => {
    const kind = kindOf(character, one);
    const index = vouched.indexOf(one.text);
    if (index >= 0) vouched.splice(index, 1);
    return { ...one, kind, isApproved: index >= 0, gains: kind === 'log' ? readAt(character, one.path) : undefined };
  });
}
