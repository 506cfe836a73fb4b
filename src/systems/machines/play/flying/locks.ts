import { outOfAction } from '#play/life.ts';
import type { Fighter } from '#play/standing.ts';
import { stationOf } from '#systems/machines/ship/stations.ts';
import { hasVectoredThrust } from '#systems/machines/ship/tactics/pilot.ts';
import { attackedLock, EVADING, flyingOf } from './helm.ts';

// A lock is a sentence that says why something cannot be done now.

function helmLock(fighter: Fighter): string | undefined {
  const out = outOfAction(fighter);
  return out ? `The ship cannot be flown: ${out.label.toLowerCase()}.` : stationOf(fighter.sheet.ship!, 'pilot')?.lock;
}

export function engineLock(fighter: Fighter): string | undefined {
  return helmLock(fighter) ?? (fighter.sheet.ship!.sublight.total > 0 ? undefined : 'The ship has no working engine.');
}

/** Why evasive manoeuvres cannot be started, or once started, stopped (R168). */
export function evasionLock(fighter: Fighter): string | undefined {
  if (!flyingOf(fighter).evading) return engineLock(fighter) ?? attackedLock(fighter);
  return fighter.vitals.defences ? 'It evades until the round ends.' : undefined;
}

/** Nobody takes one side of a trade and then dodges the other (R172). */
export function tradeLock(fighter: Fighter): string | undefined {
  const { thisRound, defences } = fighter.vitals;
  const done = thisRound?.attacked ? 'attacked' : defences && 'defended';
  return (
    helmLock(fighter) ?? (done ? `The ship has ${done}, so broadside and caution are fixed this round.` : undefined)
  );
}

export function ramLock(fighter: Fighter): string | undefined {
  return engineLock(fighter) ?? attackedLock(fighter) ?? (flyingOf(fighter).evading && EVADING);
}

export function turnLock(fighter: Fighter): string | undefined {
  if (!hasVectoredThrust(fighter.sheet.ship!)) return 'This ship is too large for vectored thrust.';
  return engineLock(fighter) ?? (flyingOf(fighter).turned && 'One sharp turn a round.');
}
