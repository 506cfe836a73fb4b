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
  /** What it changes, by which it is known again among the answers for a later version of the character. */
  key: string;
  label: string;
  result: Character;
}

/** Every value in the file, with its place. A thing that has a uid is placed by that, since lists shift. */
function valuesIn(value: unknown, place = ''): string[] {
  if (typeof value !== 'object' || value === null) return [`${place}=${String(value)}`];
  return Object.entries(value).flatMap(([key, inner]: [string, { uid?: string } | undefined]) =>
    valuesIn(inner, `${place}/${inner?.uid ?? key}`),
  );
}

function keyOf(before: Character, after: Character): string {
  const [was, is] = [new Set(valuesIn(before)), new Set(valuesIn(after))];
  return [...was, ...is].filter((value) => !was.has(value) || !is.has(value)).join();
}

export function answersTo(rules: Rules, character: Character, question: Question): Answer[] {
  const edits =
    'fix' in question ? fixesFor(rules, character, question.fix) : routesTo(rules, character, question.unlock);
  return edits.map(({ recipe, ...rest }) => {
    const result = edited(character, recipe);
    return { ...rest, result, key: keyOf(character, result) };
  });
}
