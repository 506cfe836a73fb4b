import { isMember } from './aftermath.ts';
import { copyOf, enlist, type Recruit } from './cast.ts';
import type { About, Combatant } from './encounter.ts';
import { encounterCommands, setFields } from './participant.ts';

// An encounter is prepared, then runs, then has ended. Each step happens once, however many tabs take it.

type Latest = Pick<Recruit, 'from' | 'machine' | 'vitals' | 'brought'>;

/** One of the party's machines may have been refitted, damaged or repaired since it was put into a prepared fight. */
export function renewed(entry: Combatant, machines: Latest[]): Combatant {
  const latest = entry.machine && isMember(entry) && machines.find(({ from }) => from === entry.from);
  return latest ? { ...entry, ...copyOf(latest), vitals: latest.vitals ?? {}, brought: latest.brought } : entry;
}

export const stages = encounterCommands('stages', {
  /** Changes to one of these in a row are one step of Undo. */
  describe(_scene, draft, what: 'name' | 'notes' | 'loot' | 'absent', value: About[typeof what]) {
    setFields(draft, { [what]: value || undefined });
    return { label: what === 'absent' ? 'Who takes part' : `The encounter’s ${what}`, merge: what };
  },

  /** Whoever is given joins in the same step. */
  start(scene, draft, recruits: Recruit[] = [], machines: Latest[] = []) {
    if (draft.stage !== 'prepared') return {};
    draft.stage = 'running';
    draft.fighters = draft.fighters.map((one) => renewed(one, machines));
    const lineup = draft.fighters.map(({ id, name, group, hidden }) => ({
      id,
      name,
      ...(group && { group: { ...group } }),
      ...(hidden && { hidden }),
    }));
    draft.start = { id: scene.command.id, lineup };
    return { label: 'Start of the encounter', lines: enlist(scene, draft, recruits) };
  },

  /** Everyone stays as the fight left them. */
  end({ command }, draft) {
    if (draft.stage !== 'running') return {};
    setFields(draft, { stage: 'ended', endedAt: command.at });
    return { label: 'End of the encounter', lines: [`The encounter ended in round ${draft.round}`] };
  },

  reopen(_scene, draft) {
    if (draft.stage !== 'ended') return {};
    setFields(draft, { stage: 'running', endedAt: undefined });
    return { lines: ['The encounter was reopened'] };
  },
});
