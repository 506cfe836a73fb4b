import { atLevel } from '#core/character/at-level.ts';
import type { Character } from '#core/character/schema.ts';
import { derive } from '#core/engine/derive.ts';
import { isError } from '#core/engine/severity.ts';
import type { Problem, Sheet } from '#core/engine/sheet.ts';
import type { Rules } from '#core/rules/rules.ts';
import { type Change, changesBetween } from './changes.ts';
import { edited, type Recipe } from './edit.ts';

export interface Preview {
  changes: Change[];
  /** The errors that it would bring, on any level. */
  breaks: Problem[];
  /** What it would leave with no effect. */
  wastes: Problem[];
}

/** What a recipe would do. With `levelIndex`, the numbers are those of the sheet as it stood then. */
export function preview(
  rules: Rules,
  character: Character,
  recipe: Recipe,
  levelIndex?: number,
  before = derive(rules, character),
): Preview {
  const result = edited(character, recipe);
  const after = derive(rules, result);
  const standing = new Set(before.problems.filter(isError).map(({ code, subject }) => `${code} ${subject}`));
  const then = (one: Character, whole: Sheet): Sheet =>
    levelIndex === undefined ? whole : derive(rules, atLevel(rules, one, levelIndex));
  const idle = new Set(before.problems.map(({ message }) => message));
  return {
    wastes: after.problems.filter(({ code, message }) => code === 'no-effect' && !idle.has(message)),
    changes: changesBetween(then(character, before), then(result, after)),
    breaks: after.problems.filter(isError).filter(({ code, subject }) => !standing.has(`${code} ${subject}`)),
  };
}
