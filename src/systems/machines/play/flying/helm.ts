import type { Rollable } from '#play/check.ts';
import type { Fighter } from '#play/standing.ts';
import type { Vitals } from '#play/vitals.ts';
import type { ShipSheet } from '#systems/machines/ship/sheet.ts';
import { stationOf } from '#systems/machines/ship/stations.ts';
import type { FlyingState } from './state.ts';

export function flyingOf({ vitals }: Pick<Fighter, 'vitals'>): FlyingState {
  return vitals.ship?.flying ?? {};
}

export function flyingIn(draft: Vitals): FlyingState {
  draft.ship ??= {};
  draft.ship.flying ??= {};
  return draft.ship.flying;
}

export function pilotingOf({ sheet }: Fighter): Rollable {
  return { name: 'Piloting', value: sheet.values.piloting!, as: 'piloting' };
}

/** Whether it is the pilot who attacks with this weapon. The hull has no gunner. */
export function isPilotsWeapon(ship: ShipSheet, key: string): boolean {
  const gunner = stationOf(ship, 'gunner', key);
  return !gunner || gunner.hand?.who === stationOf(ship, 'pilot')?.hand?.who;
}

export function attackedLock(fighter: Fighter): string | undefined {
  const { attacked } = flyingOf(fighter);
  return attacked && `The pilot has ${attacked === 'gun' ? 'fired' : 'rammed'} this round.`;
}

export const EVADING = 'The pilot cannot attack while evading.';
