import { postponements } from '#core/advice/fixes/picks.ts';
import { atLevelOf, WORK_LOST, type Remedy, setting } from '#core/advice/fixes/remedy.ts';
import { levelIndexOf, type Step } from '#core/advice/unlock/steps.ts';
import type { Trial } from '#core/advice/unlock/trial.ts';
import { writeAt } from '#core/character/edits.ts';
import type { Path } from '#core/character/schema.ts';
import type { Lack } from '#core/engine/sheet.ts';
import { levelsOf } from '#core/engine/walk.ts';
import type { Fixes } from '#core/system.ts';
import { type Swap, SWAPS } from './heritage-swap.ts';

declare module '#core/advice/unlock/goal.ts' {
  interface Goals {
    swap: { swap: Swap };
  }
}

const NAME = 'the heritage swap';

function isSwap(path: Path): boolean {
  return path[2] === 'heritageSwap';
}

function removing(trial: Trial, path: Path): Remedy {
  return setting(`Remove ${NAME}${atLevelOf(trial, path)}`, WORK_LOST.removes, path, undefined);
}

export const fixes: Fixes = {
  remedies: (trial, { path }) =>
    isSwap(path) ? [postponements(trial, path, NAME), [removing(trial, path)]] : undefined,
  cuts: (trial, _, { path }) => (isSwap(path) ? postponements(trial, path, NAME).slice(-2) : undefined),
  removal: (trial, path) => (isSwap(path) ? removing(trial, path) : undefined),
  drains: ({ character }, budget) =>
    levelsOf(character).flatMap(({ heritageSwap }, index) =>
      heritageSwap && budget === 'heritage-points' ? { path: ['levels', index, 'heritageSwap'], amount: 1 } : [],
    ),
};

export function swapSteps(trial: Trial, lack: Lack, place: Path): Step[] {
  if (lack.kind !== 'value') return [];
  const index = levelsOf(trial.character)
    .slice(0, levelIndexOf(trial, place) + 1)
    .findLastIndex((level) => !level.heritageSwap);
  return SWAPS.filter(({ budget }) => budget === lack.id && index > 0).map(({ swap, gives }) => ({
    kind: 'swap',
    name: 'a heritage swap',
    label: `Swap a heritage point for ${gives}`,
    recipe: (draft) => writeAt(draft, ['levels', index, 'heritageSwap'], swap),
  }));
}
