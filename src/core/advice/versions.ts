import type { Character } from '#core/character/schema.ts';
import { levelsOf } from '#core/engine/walk.ts';

/** Which of two versions of a thing is the newer, and how that is known. */
export interface Age {
  newer: 'here' | 'arriving';
  /** Follows the newer one as its subject: "was edited later". */
  because: string;
}

export function higherOf(here: number | undefined, arriving: number | undefined, because: string): Age | undefined {
  if (here === undefined || arriving === undefined || here === arriving) return undefined;
  return { newer: arriving > here ? 'arriving' : 'here', because };
}

/** The first sign that tells them apart, unless another says the opposite: then each has something the other lacks. */
export function agreed(...signs: (Age | undefined)[]): Age | undefined {
  const [first, ...others] = signs.filter((sign) => sign !== undefined);
  return others.every(({ newer }) => newer === first?.newer) ? first : undefined;
}

/** When a file was stored or sent says nothing: an old one may have arrived today. */
export function signsOfAge(here: Character, arriving: Character): (Age | undefined)[] {
  return [
    higherOf(here.editedAt ?? 0, arriving.editedAt ?? 0, 'was edited later'),
    higherOf(levelsOf(here).length, levelsOf(arriving).length, 'has more levels'),
    higherOf(here.ledger?.length ?? 0, arriving.ledger?.length ?? 0, 'has a longer log'),
  ];
}

export function newerCharacter(here: Character, arriving: Character): Age | undefined {
  return agreed(...signsOfAge(here, arriving));
}
