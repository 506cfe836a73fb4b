import type { ComponentType } from 'react';
import type { Character } from '#core/character/schema.ts';
import type { BudgetId, Sheet, Step } from '#core/engine/sheet.ts';
import type { Rules } from '#core/rules/rules.ts';
import type { ViewedLevel } from './viewed-level.ts';

/** One step of the wizard. Each has a folder under `steps`, and a line in `steps.ts`. */
export interface WizardStep {
  /** Its place in the address. */
  id: string;
  name: string;
  icon: string;
  /** Its choices belong to one level. */
  byLevel?: boolean;
  /** It shows ships and robots: its address may name one, a party's hangar has it, and Suggest stays away. */
  forMachines?: boolean;
  /** What "Complete this step" fills in. */
  suggests?: Step;
  /** Kept in view at the bottom. */
  budgets: BudgetId[];
  /** The value that the character panel explains, until the player picks another. */
  explains?: string;
  /** A few words under its name, unless it has an error or a to-do. */
  status: (sheet: Sheet, rules: Rules, character: Character) => string;
  /** The same while one later level is open. Without an answer, it says what is left to spend, or what was chosen. */
  levelStatus?: (level: ViewedLevel) => string | undefined;
  /** Other steps spend its budget too, so what is left of it says nothing about this one. */
  sharesBudget?: boolean;
  Screen: ComponentType;
}
