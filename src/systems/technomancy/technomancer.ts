import type { Sheet, Value } from '#core/engine/sheet.ts';
import type { Tally } from '#core/engine/tally.ts';
import { modifierOf, valueOf } from '#core/engine/values/values.ts';
import { withId } from '#core/rules/lookups.ts';
import type { Rules } from '#core/rules/rules.ts';
import { ranksIn } from './bridge.ts';
import { type Choices, dataOf } from './schema.ts';
import { choicesIn } from './stored.ts';

/** Who uses a technique, in d20 Modern's terms. A drone has only a level. */
export interface User {
  characterLevel: number;
  /** The Wisdom or Intelligence modifier. */
  mental?: number;
  repairRanks?: number;
}

/** What the module needs to know of a character, in the walk or from a sheet. */
export interface Technomancer extends Required<User> {
  rules: Rules;
  choices: Choices;
  value: (id: string) => Value;
}

/** One who is shown prices. */
export type Shopper = Technomancer & Pick<Sheet, 'budgets'>;

function withRanks(known: Omit<Technomancer, 'mental' | 'repairRanks'>, intelligenceModifier: number): Technomancer {
  const { rules } = known;
  const { scale, skills } = dataOf(rules).bridge;
  const repairRanks = ranksIn(rules, known.value(skills.repair).total);
  return { ...known, repairRanks, mental: Math.floor(intelligenceModifier / scale) };
}

export function technomancerIn(tally: Tally, choices: Choices): Technomancer {
  const known = { rules: tally.rules, choices, characterLevel: tally.level };
  return withRanks({ ...known, value: (id) => valueOf(tally, id) }, modifierOf(tally, 'intelligence'));
}

export function technomancerOf({ rules, sheet }: { rules: Rules; sheet: Sheet }, choices = choicesIn(sheet)): Shopper {
  const { level: characterLevel, values, characteristics, budgets } = sheet;
  const { modifier } = withId(characteristics, 'intelligence')!;
  return { ...withRanks({ rules, choices, characterLevel, value: (id) => values[id]! }, modifier), budgets };
}

/** 0 for a technique that is not learnt. */
export function levelIn({ techniques = [] }: Choices, id: string): number {
  const learnt = withId(techniques, id);
  return learnt ? Math.max(1, learnt.level ?? 1) : 0;
}
