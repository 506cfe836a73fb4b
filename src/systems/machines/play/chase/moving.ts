import type { Encounter } from '#play/encounter/encounter.ts';
import type { Scene } from '#play/encounter/participant.ts';
import { advanced, chaseAmong, chaseStateOf, standingsOf } from './chase.ts';

/** Takes every ship of an encounter out of the chase. */
export function endChase({ fighters }: Encounter): void {
  for (const { vitals } of fighters) if (vitals.ship?.chase) delete vitals.ship.chase;
}

/** As a round ends, at the speeds that the ships had in it. Returns the lines for the log. */
export function moveChase(scene: Scene, draft: Encounter, rounds = 1): string[] {
  if (!draft.fighters.some(chaseStateOf)) return [];
  const chase = chaseAmong(scene.fighters());
  if (!chase) {
    endChase(draft);
    return [];
  }
  const next = advanced(chase, rounds);
  for (const { id, at } of [next.quarry, ...next.pursuers])
    scene.change(scene.fighter(id)!, (vitals) => void (vitals.ship!.chase!.at = at));
  return [`${next.quarry.name} · Chase: ${standingsOf(next)}`];
}
