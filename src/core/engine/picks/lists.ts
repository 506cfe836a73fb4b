import type { Kind } from '#core/rules/schema/entries.ts';
import type { LevelBudgetId } from '#core/engine/sheet.ts';

/** The lists of picks that each level has, in R1's order. */
export type LevelList = 'heritage' | 'splices' | 'genetics' | 'cybernetics' | 'training';
export type PickList = 'race' | 'class' | 'advantages' | 'disadvantages' | LevelList;

interface ListRule {
  kinds: Kind[];
  /** What its picks are paid in. */
  budget?: LevelBudgetId;
  /** Reads as in "is not an advantage". */
  noun: string;
}

export const PICK_LISTS: Record<PickList, ListRule> = {
  race: { kinds: ['race'], noun: 'a race' },
  class: { kinds: ['class'], noun: 'a class' },
  advantages: { kinds: ['advantage'], budget: 'creation-points', noun: 'an advantage' },
  disadvantages: { kinds: ['disadvantage'], budget: 'creation-points', noun: 'a disadvantage' },
  heritage: { kinds: ['heritage'], budget: 'heritage-points', noun: 'a heritage' },
  splices: { kinds: ['splice'], budget: 'gene-points', noun: 'a splice' },
  genetics: { kinds: ['gene'], budget: 'gene-points', noun: 'a genetic enhancement' },
  cybernetics: { kinds: ['cybernetic'], budget: 'cyber-points', noun: 'an implant' },
  training: { kinds: ['module', 'package', 'program'], budget: 'development-points', noun: 'a kind of training' },
};
