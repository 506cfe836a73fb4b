import type { Character } from '#core/character/schema.ts';
import type { Award, Share } from '#documents/exchange/award-file.ts';
import { markOf, takenMark } from './marks.ts';

// Which of a player's characters each share is for.

export function isSameName(one = '', other = ''): boolean {
  return one.trim() !== '' && one.trim().toLowerCase() === other.trim().toLowerCase();
}

/** Copies of one file share an id, and a copy from a link has another, so the name counts for as much. */
function fit(character: Character, award: Award, share: Share): number {
  const { ids = [] } = share;
  const taken = takenMark(character, award);
  if (taken) return taken === markOf(award, share) ? Infinity : 0;
  const byId = ids.includes(character.id!) ? 3 : ids.includes(character.copiedFrom!) ? 1 : 0;
  return byId + (isSameName(character.name, share.name) ? 2 : 0);
}

export interface Claim {
  share: Share;
  /** Those that it may be for, the likeliest first. None is on two shares, unless they fit it equally well. */
  characters: Character[];
}

export function claimsOn(award: Award, characters: Character[]): Claim[] {
  const fits = characters.map((character) => {
    const byShare = award.shares.map((share) => fit(character, award, share));
    return { character, byShare, best: Math.max(...byShare) };
  });
  return award.shares.map((share, index) => ({
    share,
    characters: fits
      .filter(({ byShare, best }) => best > 0 && byShare[index] === best)
      .toSorted((a, b) => Number(b.best > a.best) - Number(a.best > b.best))
      .map(({ character }) => character),
  }));
}
