import { readAt, setPoints } from '../../character/edits.ts';
import type { Path } from '../../character/schema.ts';
import { findBuyable } from '../../engine/levels/abilities.ts';
import { stepOf } from '../../engine/problems.ts';
import type { BudgetId, Charge, Problem } from '../../engine/sheet.ts';
import { levelsOf } from '../../engine/walk.ts';
import { counted } from '../../rules/format.ts';
import { valueName } from '../../rules/lookups.ts';
import { becoming } from '../edit.ts';
import { moduleAt } from '../module-names.ts';
import { levelIndexOf } from '../unlock/steps.ts';
import { after, harmBetween, inOneLabel, isAlike, shortfallOf, type Trial } from '../unlock/trial.ts';
import { cheaperGear } from './gear.ts';
import { moduleSavings } from './modules.ts';
import { dormancy, lowerGrades, postponements } from './picks.ts';
import { atLevelOf, isGear, type Ladder, LOSS, type Remedy, removal } from './remedy.ts';

// Spending less, for a budget or a limit on DP. The engine reports these only at the first level where they are broken,
// so a trim goes on until no level is.

type Spending = Pick<Charge, 'path' | 'amount'>;

const STARTS_TRIED = 5;
const MOST_CUTS = 60;

/** Swaps and adjustments shrink a budget without being charged to it. */
function drainsOn({ character }: Trial, budget: string): Spending[] {
  return levelsOf(character).flatMap(({ heritageSwap, adjustments = [] }, index) => [
    ...(heritageSwap && budget === 'heritage-points' ? [{ path: ['levels', index, 'heritageSwap'], amount: 1 }] : []),
    ...adjustments.flatMap(({ target, amount }, at) =>
      target === budget ? [{ path: ['levels', index, 'adjustments', at], amount: -amount }] : [],
    ),
  ]);
}

/** A module may charge several times for one thing, which can be removed only once. */
function byThing({ character }: Trial, charges: Spending[]): Spending[] {
  const things = new Map<string, Spending>();
  for (const { path, amount } of charges.filter(
    (one) => moduleAt(one.path) && readAt(character, one.path) !== undefined,
  ))
    things.set(path.join(), { path, amount: amount + (things.get(path.join())?.amount ?? 0) });
  return [...charges.filter(({ path }) => !moduleAt(path)), ...things.values()];
}

/** What counts towards the error, with what is best given up first: enough by itself, recent, and no bigger than needed. */
function spendingBehind(trial: Trial, error: Problem): Spending[] {
  const { rules, character, tally } = trial;
  const budget = (error.code === 'overspent' ? error.subject : 'development-points') as BudgetId;
  const over = shortfallOf(error);
  const levelOf = ({ path }: Spending): number => levelIndexOf(character, path);
  const abilityOf = ({ path }: Spending): string => (path[2] === 'abilities' ? String(path[3]) : '');
  const counts = (one: Spending): boolean => {
    if (error.code === 'quarter-max') return abilityOf(one) === error.subject;
    return error.code === 'overspent' || findBuyable(rules, abilityOf(one))?.kind !== 'skill';
  };
  const waste = (one: Spending): number => (abilityOf(one) || one.amount < over ? -one.amount : one.amount);
  return [...byThing(trial, tally.charges.get(budget) ?? []), ...drainsOn(trial, budget)]
    .filter(
      (one) =>
        one.amount > 0 &&
        stepOf(one.path) !== 'hangar' &&
        levelOf(one) <= levelIndexOf(character, error.path) &&
        counts(one),
    )
    .toReversed()
    .toSorted(
      (a, b) => Number(b.amount >= over) - Number(a.amount >= over) || levelOf(b) - levelOf(a) || waste(a) - waste(b),
    );
}

function fewerPoints(trial: Trial, { path, amount }: Spending, over: number): Ladder {
  const [index, id, points] = [Number(path[1]), String(path[3]), readAt<number>(trial.character, path)!];
  const kept = points - Math.ceil((over * points) / amount);
  if (kept <= 0) return [];
  const label = `Lower ${valueName(trial.rules, id)} to ${counted(kept, 'point')}${atLevelOf(trial, path)}`;
  return [{ label, loss: LOSS.lowers, recipe: (draft) => setPoints(draft, index, id, kept) }];
}

function milderCuts(trial: Trial, error: Problem, spending: Spending): Ladder {
  const { path, amount } = spending;
  if (moduleAt(path)) return moduleSavings(trial, path, error.subject as BudgetId, shortfallOf(error));
  if (path[2] === 'abilities') return fewerPoints(trial, spending, shortfallOf(error));
  if (isGear(path)) return cheaperGear(trial, path, amount, shortfallOf(error));
  if (path[2] === 'adjustments' || path[0] === 'robots') return [];
  if (path.at(-2) === 'technology') return lowerGrades(trial, path);
  return [...postponements(trial, path).slice(-2), ...(path[2] === 'heritageSwap' ? [] : lowerGrades(trial, path))];
}

/** The mildest cut to one thing that clears the error from its level and harms nothing, or else the deepest. */
function cut(trial: Trial, error: Problem, spending: Spending): { remedy: Remedy; result: Trial } {
  const isRunning = error.path[0] === 'technology' && spending.path.at(-2) === 'technology';
  for (const remedy of isRunning ? [] : milderCuts(trial, error, spending)) {
    const result = after(trial, remedy.recipe);
    const left = result.errors.find((one) => isAlike(one, error));
    const isClear = !left || (remedy.loss !== LOSS.moves && (left.level ?? 0) > (error.level ?? 0));
    if (isClear && (spending.path[2] === 'abilities' || harmBetween(trial, result).length === 0))
      return { remedy, result };
  }
  const remedy = (isRunning && dormancy(trial, spending.path)[0]) || removal(trial, spending.path);
  return { remedy, result: after(trial, remedy.recipe) };
}

function nextCut(trial: Trial, error: Problem): ReturnType<typeof cut> | undefined {
  let harmful;
  for (const spending of spendingBehind(trial, error).slice(0, STARTS_TRIED)) {
    const made = cut(trial, error, spending);
    if (harmBetween(trial, made.result).length === 0) return made;
    harmful ??= made;
  }
  return harmful;
}

function trimFrom(start: Trial, problem: Problem, first: Spending): Remedy[] {
  const remedies: Remedy[] = [];
  let made: ReturnType<typeof nextCut> = cut(start, problem, first);
  while (made && remedies.length < MOST_CUTS) {
    const result: Trial = made.result;
    remedies.push(made.remedy);
    const error = result.errors.find((one) => isAlike(one, problem));
    if (!error) {
      // Several cuts weigh more than one of the same sort.
      const loss = Math.max(...remedies.map((one) => one.loss)) + 1 - 1 / remedies.length;
      return [{ loss, label: inOneLabel(remedies), recipe: becoming(result.character) }];
    }
    made = nextCut(result, error);
  }
  return [];
}

/** Points over a limit can wait for the next level. */
function carriedOver(trial: Trial, { path, amount }: Spending, over: number): Ladder {
  if (path[2] !== 'abilities') return [];
  const [index, id, points] = [Number(path[1]), String(path[3]), readAt<number>(trial.character, path)!];
  const moved = Math.min(points, Math.ceil((over * points) / amount));
  const next: Path = ['levels', index + 1, 'abilities', id];
  if (index + 1 >= levelsOf(trial.character).length) return [];
  const label = `Move ${counted(moved, 'point')} of ${valueName(trial.rules, id)} to level ${trial.tally.firstLevel + index + 1}`;
  const there = readAt<number>(trial.character, next) ?? 0;
  return [
    {
      label,
      loss: LOSS.moves,
      recipe(draft) {
        setPoints(draft, index, id, points - moved);
        setPoints(draft, index + 1, id, there + moved);
      },
    },
  ];
}

export function trims(trial: Trial, problem: Problem): Ladder[] {
  const spending = spendingBehind(trial, problem).slice(0, STARTS_TRIED);
  // Where no one thing is enough, other starts would only be the same long list in another order.
  const starts = spending.filter(({ amount }, index) => index === 0 || amount >= shortfallOf(problem));
  return [
    starts.flatMap((one) => carriedOver(trial, one, shortfallOf(problem))),
    ...starts.map((first) => trimFrom(trial, problem, first)),
  ];
}
