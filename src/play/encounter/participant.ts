import { current } from 'immer';
import type { Combatant, Encounter } from './encounter.ts';
import type { Vitals } from '#play/vitals.ts';
import type { Contender } from '#play/initiative.ts';
import { cellsOf } from '#play/power.ts';
import type { Fighter } from '#play/standing.ts';
import { upgradedVitals } from '#play/upgrade.ts';
import { oneLine } from '#core/rules/format.ts';
import { changeStored, type LiveFighter, sender } from '#play/live-fighter.ts';
import type { Act, Change } from './changes.ts';

export interface Participant extends LiveFighter, Contender {
  act: Act;
}

type Built = Pick<Fighter, 'rules' | 'sheet'>;

/** Until the GM says otherwise, the cells that their technology needs are running (R78). */
function contender(entry: Combatant, { rules, sheet }: Built): Contender {
  const stored = { entry, name: oneLine(entry.name), rules, sheet, vitals: entry.vitals };
  return { ...stored, vitals: { cellsRunning: cellsOf(stored).needed, ...upgradedVitals(stored) } };
}

/** Those of `fighters` who are in the draft, as it has them. */
export function standingIn(draft: Encounter, fighters: Contender[]): Contender[] {
  return current(draft).fighters.flatMap((entry) => {
    const known = fighters.find((one) => one.entry.id === entry.id);
    return known ? contender(entry, known) : [];
  });
}

export function entryIn(draft: Encounter, { entry }: Contender): Combatant | undefined {
  return draft.fighters.find(({ id }) => id === entry.id);
}

/** Changes the vitals of one or more fighters as one step. If any of them has left, it changes none. */
export function changeVitals(parts: [Contender, (draft: Vitals) => void][], note?: string): Change {
  return {
    recipe(draft) {
      if (!parts.every(([fighter]) => entryIn(draft, fighter))) return [];
      for (const [fighter, recipe] of parts) changeStored(fighter, entryIn(draft, fighter)!.vitals, recipe);
      return note ? [note] : [];
    },
  };
}

export function participant(entry: Combatant, built: Built, act: Act): Participant {
  const fighter = contender(entry, built);
  const change: LiveFighter['change'] = (recipe, note) =>
    act(changeVitals([[fighter, recipe]], note && `${fighter.name} · ${note}`));
  return { ...fighter, act, change, send: sender({ ...fighter, change }) };
}
