import type { Fighter } from '#play/standing.ts';
import type { Vitals } from '#play/vitals.ts';
import { readinessOf } from '#play/weapons.ts';
import type { Weapon } from '#systems/gear/lines.ts';
import { stationOf } from '#systems/machines/ship/stations.ts';

// A ship's round (R159).

/** Those that someone can fire or reload now. */
export function mannedGuns(ship: Fighter): Weapon[] {
  return ship.sheet.weapons.filter((weapon) => {
    const station = stationOf(ship.sheet.ship!, 'gunner', weapon.key);
    return station && !station.lock && readinessOf(ship, weapon);
  });
}

export function hasHadItsRound({ thisRound }: Vitals, { key }: Weapon): boolean {
  return !!thisRound?.guns?.includes(key);
}

/** It has been fired or reloaded. */
export function spendRound(draft: Vitals, weapon: Weapon): void {
  if (hasHadItsRound(draft, weapon)) return;
  draft.thisRound ??= {};
  draft.thisRound.guns = [...(draft.thisRound.guns ?? []), weapon.key];
}
