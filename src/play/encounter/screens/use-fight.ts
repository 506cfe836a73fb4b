import { buildsOf } from '#play/encounter/builds.ts';
import { cast, overflowOf, type Recruit } from '#play/encounter/cast.ts';
import type { Encounter } from '#play/encounter/encounter.ts';
import type { Filed } from '#play/encounter/filing.ts';
import { type Act, type Participant, participant } from '#play/encounter/participant.ts';
import { encounters } from '#play/encounter/store.ts';
import { encounterTable } from '#play/encounter/table.ts';
import { sending } from '#play/send.ts';
import { toast } from '#ui/toast.tsx';

/** An encounter as its screens hold it. */
export interface Fight {
  encounter: Encounter;
  fighters: Participant[];
  act: Act;
  /** Adds as many as there is room for, and says if some were left out. */
  recruit: (recruits: Recruit[]) => void;
}

export function useFight({ id, data: encounter, updatedAt }: Filed): Fight {
  const builds = buildsOf(encounter.fighters);
  const table = encounterTable((entry) => builds.get(entry.id));
  const act: Act = (order) =>
    encounters.change(id, sending(table, order), updatedAt === undefined ? encounter : undefined);
  const fighters = encounter.fighters.map((entry) => participant(entry, builds.get(entry.id)!, act));

  function recruit(recruits: Recruit[]): void {
    const overflow = overflowOf(encounter, recruits.length);
    if (overflow) toast(overflow);
    act(cast.join(recruits));
  }
  return { encounter, fighters, act, recruit };
}
