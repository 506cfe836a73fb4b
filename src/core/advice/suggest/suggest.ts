import type { Character } from '#core/character/schema.ts';
import type { Dice } from '#core/engine/dice.ts';
import type { Step } from '#core/engine/sheet.ts';
import type { Rules } from '#core/rules/rules.ts';
import { suggestAdvantages } from './advantages.ts';
import { suggestCharacteristics } from './characteristics.ts';
import { classAt, likeliestConcepts, withFallbacks } from './concepts.ts';
import { covers, type Job, oneAtRandom, type Scope } from './job.ts';
import { suggestLevels } from './levels.ts';
import { suggestOptions } from './options.ts';
import { suggestClass, suggestName, suggestRace } from './origins.ts';

/** One with no step looks at the scope itself. */
type Part = [suggest: (job: Job, character: Character) => Character, step?: Step];

const IN_THE_FIRST_CLASS: Part[] = [
  [suggestRace, 'race'],
  [suggestOptions],
  [suggestCharacteristics, 'characteristics'],
  [suggestAdvantages, 'advantages'],
  [suggestLevels],
];

function inTheLastClass({ systems }: Rules): Part[] {
  const own = systems.flatMap(({ id, step = id, suggest: part }): Part[] => (part ? [[part, step]] : []));
  return [...own, [suggestName, 'identity']];
}

/**
 * The character with the rest of a step, a level or the whole of it filled in, after its concept. It only adds, and
 * never adds an error. It is the same object if there is nothing to add.
 */
export function suggest(rules: Rules, character: Character, scope: Scope, dice: Dice): Character {
  function run(parts: Part[], start: Character, levelIndex?: number): Character {
    const likeliest = likeliestConcepts(rules, start, classAt(rules, start, levelIndex));
    // Once there is a class, the concept must be the one that conceptOf names.
    const concept = withFallbacks(rules, start.class ? likeliest[0]! : oneAtRandom(likeliest, dice));
    const due = parts.filter(([, step]) => !step || covers(scope, step));
    return due.reduce((result, [part]) => part({ rules, scope, dice, concept, refused: [] }, result), start);
  }
  const withClass = run([[suggestClass, 'class']], character, -1);
  return run(inTheLastClass(rules), run(IN_THE_FIRST_CLASS, withClass, -1));
}
