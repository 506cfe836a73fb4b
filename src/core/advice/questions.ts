import type { Character } from '#core/character/schema.ts';
import type { Problem } from '#core/engine/sheet.ts';
import type { Rules } from '#core/rules/rules.ts';
import { edited } from './edit.ts';
import { fixesFor } from './fixes/fixes.ts';
import type { Goal } from './unlock/goal.ts';
import { type Route, routesTo } from './unlock/routes.ts';

// Fixes and routes as plain data, which can pass to and from a worker.

export type Question = { fix: Problem } | { unlock: Goal };

/** An edit, with the character that it makes in place of its recipe. */
export interface Answer extends Partial<Pick<Route, 'means' | 'price' | 'level' | 'isOpen'>> {
  label: string;
  result: Character;
}

export function answersTo(rules: Rules, character: Character, question: Question): Answer[] {
  const edits =
    'fix' in question ? fixesFor(rules, character, question.fix) : routesTo(rules, character, question.unlock);
  return edits.map(({ recipe, ...rest }) => ({ ...rest, result: edited(character, recipe) }));
}
