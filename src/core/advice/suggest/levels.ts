import { readAt } from '#core/character/edits.ts';
import type { Character, Path, Pick } from '#core/character/schema.ts';
import type { Step } from '#core/engine/sheet.ts';
import { levelsOf, walk, walkVisiting } from '#core/engine/walk.ts';
import { listOf } from '#core/rules/lookups.ts';
import type { Recipe } from '#core/advice/edit.ts';
import { classAt, fittingConcepts, withFallbacks } from './concepts.ts';
import { withHarmless } from './harmless.ts';
import { covers, type Job } from './job.ts';
import type { LevelJob } from './level-job.ts';
import { suggestEnhancements, suggestHeritage } from './picks.ts';
import { suggestPrimaries } from './primaries.ts';
import { Purse } from './purse.ts';
import { suggestSkills } from './skills.ts';
import { suggestTraining, suggestWeaponTraining } from '#systems/training/suggest.ts';

const TRIES = 4;

type Part = [step: Step, suggest: (job: LevelJob) => void];

/** What is suggested at the end of each of a level's lists. */
const PARTS: Record<string, Part[]> = {
  heritage: [['heritage', suggestHeritage]],
  splices: [['genetics', (job) => suggestEnhancements(job, 'splices')]],
  genetics: [['genetics', (job) => suggestEnhancements(job, 'genetics')]],
  cybernetics: [['cybernetics', (job) => suggestEnhancements(job, 'cybernetics')]],
  training: [
    ['training', suggestWeaponTraining],
    ['abilities', suggestPrimaries],
    ['training', suggestTraining],
    ['abilities', suggestSkills],
  ],
};

function partsAt(character: Character, path: Path): Part[] {
  const isListEnd = path[0] === 'levels' && path.length === 4 && readAt(character, path) === undefined;
  return isListEnd ? PARTS[path[2]!]! : [];
}

/** Fills the levels in one walk, with each suggestion applied to the tally as it is made. */
function proposals(job: Job, character: Character): Map<Recipe, Pick | undefined> {
  const { rules, scope } = job;
  const chosen = walk(rules, character);
  const purse = new Purse(chosen);
  const last = scope.levelIndex ?? levelsOf(character).length - 1;
  const concepts = new Map([[classAt(rules, character, -1), job.concept]]);
  const recipes = new Map<Recipe, Pick | undefined>();

  walkVisiting(rules, character, (tally, path) => {
    const index = Number(path[1]);
    const propose = (step: Step, recipe: Recipe, pick?: Pick): void => {
      if (covers(scope, step, index)) recipes.set(recipe, pick);
    };
    for (const [step, suggest] of partsAt(character, path)) {
      // Abilities must leave DP for the other steps, so those are worked out too, though not proposed.
      if (!covers(scope, step, index) && !covers(scope, 'abilities', index)) continue;
      const classId = tally.class?.entry.id;
      if (!concepts.has(classId))
        concepts.set(classId, withFallbacks(rules, fittingConcepts(rules, character, classId)[0]!));
      suggest({
        ...job,
        concept: concepts.get(classId)!,
        index,
        isLast: index === last,
        tally,
        chosen,
        purse,
        propose,
      });
    }
  });
  return recipes;
}

/** The points of a pick that is refused go to the next best, in another try. */
export function suggestLevels(job: Job, character: Character, tries = TRIES): Character {
  const recipes = proposals(job, character);
  const refused = [...job.refused];
  const result = withHarmless(job.rules, character, [...recipes.keys()], (one) =>
    refused.push(...listOf(recipes.get(one))),
  );
  return refused.length > job.refused.length && tries > 1
    ? suggestLevels({ ...job, refused }, result, tries - 1)
    : result;
}
