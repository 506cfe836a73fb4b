import { current, produce } from 'immer';
import { newUid } from '#core/character/uids.ts';
import type { Vitals } from './vitals.ts';
import type { Fighter } from './standing.ts';
import { upgradedVitals } from './upgrade.ts';

/** A fighter on screen, wherever their vitals are kept: in their own play record, or in an encounter. */
export interface LiveFighter extends Fighter {
  /** `note` goes into the log. */
  change: (recipe: (draft: Vitals) => void, note?: string) => void;
}

/** Changes vitals as they are stored. The recipe sees them in today's terms, and any condition that it adds gets a uid. */
export function changeStored(fighter: Fighter, stored: Vitals, recipe: (draft: Vitals) => void): void {
  const before = upgradedVitals({ ...fighter, vitals: current(stored) });
  const after = produce(before, (draft) => {
    recipe(draft);
    for (const condition of draft.conditions ?? []) condition.uid ??= newUid();
  });
  if (after === before) return;
  for (const key of Object.keys(stored)) if (!Object.hasOwn(after, key)) delete stored[key];
  Object.assign(stored, after);
}

/** A fighter whose vitals come straight from storage, made ready for the screen. */
export function liveFighter<Stored extends LiveFighter>(fighter: Stored): Stored {
  return {
    ...fighter,
    vitals: upgradedVitals(fighter),
    change: (recipe, note) => fighter.change((draft) => changeStored(fighter, draft, recipe), note),
  };
}
