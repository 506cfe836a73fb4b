import { useMemo } from 'react';
import { remembered } from '#core/rules/remembered.ts';
import { buildsOf, modulesAmong } from '#play/encounter/builds.ts';
import { cast, overflowOf, type Recruit } from '#play/encounter/cast.ts';
import type { Combatant, Encounter } from '#play/encounter/encounter.ts';
import type { Filed } from '#play/encounter/filing.ts';
import { type Act, type Built, builtAmong, type Participant, participant } from '#play/encounter/participant.ts';
import { encounters } from '#play/encounter/store.ts';
import { encounterTable } from '#play/encounter/table.ts';
import { sending } from '#play/send.ts';
import { toast } from '#ui/toast.tsx';
import { carrying } from './actions.ts';
import { loadedModule } from '#documents/modules.ts';

/** An encounter as its screens hold it. Its functions, and each fighter who has not changed, stay the same objects. */
export interface Fight {
  encounter: Encounter;
  /** The hidden too. */
  fighters: Participant[];
  act: Act;
  /** Adds as many as there is room for, and says if some were left out. */
  recruit: (recruits: Recruit[]) => void;
}

type Handle = Pick<Fight, 'act' | 'recruit'> & { fighterOf: (entry: Combatant, built: Built) => Participant };

/** One who joins may have something deployed, which joins with them. */
function newcomer(entry: Combatant): Built | undefined {
  const isReady = entry.vitals.modules && modulesAmong([entry]).every(loadedModule);
  return isReady ? buildsOf({ fighters: [entry] }).get(entry.id) : undefined;
}

function handleOn(id: string): Handle {
  const latest = (): Encounter | undefined => encounters.dataOf(id);
  const act: Act = (order) => {
    const builds = buildsOf(latest() ?? { fighters: [] });
    const table = encounterTable((entry) => builds.get(entry.id) ?? newcomer(entry));
    carrying(id, () => encounters.change(id, sending(table, order)));
  };
  function recruit(recruits: Recruit[]): void {
    const [encounter, joining] = [latest(), recruits.reduce((all, { count = 1 }) => all + count, 0)];
    const overflow = encounter && overflowOf(encounter, joining);
    if (overflow) toast(overflow);
    act(cast.join(recruits));
  }
  const madeOf = remembered((_entry: Combatant) => new WeakMap<Built['sheet'], Participant>());
  function fighterOf(entry: Combatant, built: Built): Participant {
    const made = madeOf(entry);
    if (!made.has(built.sheet)) made.set(built.sheet, participant(entry, built, act));
    return made.get(built.sheet)!;
  }
  return { act, recruit, fighterOf };
}

export function useFight({ id, data: encounter }: Filed): Fight {
  const { act, recruit, fighterOf } = useMemo(() => handleOn(id), [id]);
  const builds = buildsOf(encounter);
  const fighters = encounter.fighters.map((entry) =>
    fighterOf(
      entry,
      builtAmong(entry, encounter, ({ id: one }) => builds.get(one))!,
    ),
  );
  return { encounter, fighters, act, recruit };
}
