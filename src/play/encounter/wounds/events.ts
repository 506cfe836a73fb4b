import type { Built } from '#play/encounter/participant.ts';
import { everyoneIn, isMember } from '#play/encounter/aftermath.ts';
import type { Combatant, Encounter } from '#play/encounter/encounter.ts';
import { encounterName } from '#play/encounter/filing.ts';
import { upgradedVitals } from '#play/upgrade.ts';
import { afterFight, stockOf } from './carry.ts';
import type { WoundEvent } from './record.ts';

/** What a fight's events go by. One from before encounters had a start has only its document's id. */
export function fightId(id: string, { start }: Encounter): string {
  return start?.id ?? id;
}

/** What an encounter that has ended did to each of the party. */
export function eventsOf(
  id: string,
  encounter: Encounter,
  build: (entry: Combatant) => Built,
): { entry: Combatant; event: WoundEvent }[] {
  return everyoneIn(encounter)
    .filter(isMember)
    .map((entry) => {
      const fighter = { ...build(entry), name: entry.name, vitals: entry.vitals };
      const event: WoundEvent = {
        id: fightId(id, encounter),
        at: encounter.endedAt ?? 0,
        kind: 'fight',
        label: encounterName(encounter),
        before: entry.brought?.vitals ?? {},
        after: afterFight({ ...fighter, vitals: upgradedVitals(fighter) }),
        stock: stockOf(fighter.sheet, entry.brought?.at ?? 0),
      };
      return { entry, event };
    });
}
