import type { Character } from '#core/character/schema.ts';
import { derive } from '#core/engine/derive.ts';
import type { Sheet } from '#core/engine/sheet.ts';
import type { Rules } from '#core/rules/rules.ts';
import type { CharacterSummary } from './storage/character-summary.ts';
import { recent } from './recent.ts';
import { bookRules, rulesOf } from './rules.ts';
import { countProblems } from '#core/engine/severity.ts';

/** Enough for every level of a timeline. */
const MOST_KEPT = 64;
const recall = recent<Character, WeakMap<Rules, Sheet>>(MOST_KEPT);

/** Derives once for each version of a character and of its rules, however many ask. */
export function sheetOf(character: Character, rules = rulesOf(character)): Sheet {
  const sheets = recall(character, () => new WeakMap());
  if (!sheets.has(rules)) sheets.set(rules, derive(rules, character));
  return sheets.get(rules)!;
}

export function summaryOf(character: Character): CharacterSummary {
  const name = character.name ?? '';
  try {
    const { title, level, race, problems, standalone, machines } = sheetOf(character);
    const verdict = { ...countProblems(problems), rulesVersion: bookRules.version };
    if (standalone)
      return { name, line: title, standalone: standalone.id, icon: machines[0]?.icon ?? standalone.icon, ...verdict };
    return { name, line: title, level, icon: race?.icon, ...verdict };
  } catch (error) {
    // A fault in the engine must not stop a save.
    reportError(error);
    return { name, line: '' };
  }
}
