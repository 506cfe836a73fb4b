import { current } from 'immer';
import type { Table } from './apply.ts';
import { asPlayed } from './hooks.ts';
import { MOST_UNDONE, type PlayRecord } from './play-record.ts';
import { runFor } from './run.ts';
import type { Fighter } from './standing.ts';
import { upgradedVitals } from './upgrade.ts';
import { withEmptied } from './supplies.ts';
import { vacuumAlone } from '#systems/machines/play/damage/vacuum.ts';

type Player = Omit<Fighter, 'vitals'>;

/** The character as their play record has them. */
export function fighterIn({ vitals }: Pick<PlayRecord, 'vitals'>, player: Player): Fighter {
  const fighter = asPlayed({ ...player, vitals: upgradedVitals({ ...player, vitals }) });
  return { ...fighter, sheet: withEmptied(fighter.sheet, vitals) };
}

/** A character on their own play sheet. A roll that changes nothing is logged, and Undo passes over it. */
export function alone(player: Player): Table<PlayRecord> {
  return {
    run(draft, command) {
      const line = runFor(fighterIn(current(draft), player), draft.vitals, command);
      if (command.filed) {
        const { vitals } = draft;
        vitals.filed = { ...command.filed, by: command.id };
        delete vitals.owed;
        if (vitals.used) vitals.used = Object.fromEntries(Object.keys(vitals.used).map((uid) => [uid, 0]));
      }
      const airless = vacuumAlone((vitals) => fighterIn({ vitals }, player), draft.vitals, command);
      return { lines: line ? [line, ...airless] : airless };
    },
    wayBack: ({ vitals }, after, { label }) => (after.vitals === vitals ? undefined : { text: label, vitals }),
    goBack(draft, { text, vitals }) {
      draft.vitals = vitals;
      return text;
    },
    mostSteps: MOST_UNDONE,
  };
}
