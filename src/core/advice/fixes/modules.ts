import { readAt, writeAt } from '#core/character/edits.ts';
import { fieldsOf, isSame } from '#core/character/same.ts';
import type { Path } from '#core/character/schema.ts';
import { balanceOf } from '#core/engine/budgets.ts';
import { isWithin } from '#core/engine/problems.ts';
import type { BudgetId } from '#core/engine/sheet.ts';
import { formatNumber } from '#core/rules/format.ts';
import { becoming } from '#core/advice/edit.ts';
import { keyInModule } from '#core/advice/module-names.ts';
import { after, type Trial } from '#core/advice/unlock/trial.ts';
import { chargedAs, moduleThing } from './module-words.ts';
import { type Ladder, LOSS, removal, setting } from './remedy.ts';

// What can be done to something in an optional module, short of removing it. Only the engine knows what it is.

const MOST_LEVELS = 10;
const MOST_OPTIONS = 10;
/** The keys that count things, with the fewest that each can hold. That is also what it means when left out. */
const COUNTS = new Map([
  ['quantity', 1],
  ['copies', 0],
]);

/** Without the parts of it that the change made illegal, such as the branches of a level that is gone. */
function tidied(start: Trial, changed: Trial, path: Path): Trial {
  let trial = changed;
  for (let left = MOST_OPTIONS; left > 0; left -= 1) {
    const broken = trial.errors.findLast(
      (one) =>
        one.path.length > path.length &&
        isWithin(one.path, path) &&
        !start.errors.some(({ message }) => message === one.message),
    );
    if (!broken) break;
    trial = after(trial, (draft) => writeAt(draft, broken.path, undefined));
  }
  return trial;
}

/** Every level below its own, from the top. */
export function lowerLevels(trial: Trial, path: Path): Ladder {
  const own = fieldsOf(readAt(trial.character, path))?.get('level');
  if (typeof own !== 'number') return [];
  const top = Math.min(own - 1, MOST_LEVELS);
  const name = moduleThing(trial, path);
  return Array.from({ length: top }, (_, index) => top - index).map((level) => {
    const result = tidied(
      trial,
      after(trial, (draft) => writeAt(draft, [...path, 'level'], level)),
      path,
    );
    const lowered = chargedAs(result, path);
    const label = `Lower ${name} to ${lowered && lowered !== name ? lowered : `level ${level}`}`;
    return { label, loss: LOSS.lowers, recipe: becoming(result.character) };
  });
}

/** As many as can be kept while saving `over`. */
function fewer(trial: Trial, path: Path, budget: BudgetId, over: number): Ladder {
  const fields = fieldsOf(readAt(trial.character, path));
  return [...COUNTS].flatMap(([key, least]) => {
    const own = fields?.get(key);
    if (typeof own !== 'number' || own <= least) return [];
    const keeping = (count: number): Ladder[number] =>
      setting(
        `Lower the ${keyInModule(key)} of ${moduleThing(trial, path)} to ${formatNumber(count)}`,
        LOSS.lowers,
        [...path, key],
        count === least ? undefined : count,
      );
    const limit = balanceOf(trial.tally, budget).spent - over;
    let [low, high] = [least, own - 1];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if (balanceOf(after(trial, keeping(middle).recipe).tally, budget).spent <= limit) low = middle;
      else high = middle - 1;
    }
    return keeping(low);
  });
}

/** Each of the names in its lists, latest first, where several charges stand at the one place. */
function withoutOptions(trial: Trial, path: Path, budget: BudgetId): Ladder {
  if ((trial.tally.charges.get(budget) ?? []).filter((one) => isSame(one.path, path)).length < 2) return [];
  return [...(fieldsOf(readAt(trial.character, path)) ?? [])]
    .flatMap(([key, list]) =>
      Array.isArray(list) ? list.flatMap((one, index) => (typeof one === 'string' ? [[...path, key, index]] : [])) : [],
    )
    .slice(-MOST_OPTIONS)
    .toReversed()
    .map((place) => ({ ...removal(trial, place), loss: LOSS.lowers }));
}

/** Ways to pay `over` less for what a module charged at this place. */
export function moduleSavings(trial: Trial, path: Path, budget: BudgetId, over: number): Ladder {
  return [
    ...fewer(trial, path, budget, over),
    ...withoutOptions(trial, path, budget),
    // Where only credits are paid, a level records what was bought, and is no choice.
    ...(chargedAs(trial, path, ['tech-points']) ? lowerLevels(trial, path) : []),
  ];
}
