import type { Attack } from '#play/attack/attack.ts';
import type { Fighter } from '#play/standing.ts';
import { chaseStateOf, lightRounds } from './chase.ts';

declare module '#play/attack/attack.ts' {
  interface Attack {
    /** In a chase: its range, unless the situation gives another. */
    apart?: { metres: number; detail: string };
  }
}

/** Between two ships of one chase. Without `foe`, the other is the typed pursuer whose number is `target`. */
function gapBetween(ship: Fighter, foe: Fighter | undefined, target?: string): number | undefined {
  const own = chaseStateOf(ship);
  if (!own || own.hasFolded) return undefined;
  const other = foe ? chaseStateOf(foe) : own.pursuers?.find(({ id }) => id === target);
  return other && (!foe || other.id === own.id) ? Math.abs(own.at - other.at) : undefined;
}

/** How far apart a chase puts an attack's two sides, for the range bands of a gun (R186). */
export function rangeInChase(ship: Fighter, foe?: Fighter, target?: string): Attack['apart'] {
  const gap = gapBetween(ship, foe, target);
  return gap === undefined
    ? undefined
    : { metres: (gap * ship.rules.starships.chase.metres) / 100, detail: lightRounds(gap) };
}

/** Why one ship cannot ram another (R186). */
export function whyNoContact(ship: Fighter, foe?: Fighter, target?: string): string | undefined {
  const gap = gapBetween(ship, foe, target);
  return gap ? `Ramming needs contact, and they are ${lightRounds(gap)} apart.` : undefined;
}
