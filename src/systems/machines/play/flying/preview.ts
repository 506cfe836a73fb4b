import { asPlayed } from '#play/hooks.ts';
import { type Fighter, inPlay, withVitals } from '#play/standing.ts';
import { flyingOf } from './helm.ts';
import type { FlyingState } from './state.ts';

/** The ship's Defence in play, if the pilot made this change. */
export function defenceWith(fighter: Fighter, change: FlyingState): number {
  const { vitals } = fighter;
  const flying = { ...flyingOf(fighter), ...change };
  const flown = asPlayed(withVitals(fighter, { ...vitals, ship: { ...vitals.ship, flying } }));
  return inPlay(flown, flown.sheet.values.defence).total;
}
