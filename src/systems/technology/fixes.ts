import { readAt } from '#core/character/edits.ts';
import { type Ladder, WORK_LOST, nameAt, removal, setting } from '#core/advice/fixes/remedy.ts';
import { corrections, lowerGrades, move } from '#core/advice/fixes/picks.ts';
import type { Path } from '#core/character/schema.ts';
import type { Problem } from '#core/engine/sheet.ts';
import { listPrice } from '#systems/gear/fixes.ts';
import type { Fixes } from '#core/system.ts';
import type { Trial } from '#core/advice/unlock/trial.ts';
import type { Technology } from './schema.ts';
import { fits } from './fittings.ts';

export function dormancy(trial: Trial, path: Path): Ladder {
  if (readAt<Technology>(trial.character, path)?.active === false) return [];
  return [setting(`Make ${nameAt(trial, path)} dormant`, WORK_LOST.moves, [...path, 'active'], false)];
}

/** Technology goes to another item that it fits, or off any. */
function refittings(trial: Trial, path: Path): Ladder {
  const fitting = trial.tally.fittings.find((one) => one.path.join() === path.join());
  if (!fitting) return [];
  const { entry } = fitting;
  return [undefined, ...trial.tally.items.filter(({ gear }) => gear.status !== 'gone')]
    .filter((host) => host !== fitting.item && fits(entry, host?.entry))
    .map((host) =>
      host
        ? move(`Move ${entry.name} to the ${host.entry.name}`, path, ['gear', host.index!, 'technology'], true)
        : move(`Move ${entry.name} to your personal technology`, path, ['technology'], true),
    );
}

/** Whether it takes what the error is short of only while it runs. */
function isForRunning({ path }: Problem): boolean {
  return path[0] === 'technology';
}

export const fixes: Fixes = {
  remedies(trial, problem) {
    const { path } = problem;
    if (path.at(-2) !== 'technology') return undefined;
    const moves = [dormancy(trial, path), refittings(trial, path)];
    return [...corrections(trial, problem), listPrice(trial, path), ...moves, [removal(trial, path)]];
  },
  cuts: (trial, error, { path }) => (isForRunning(error) ? [] : lowerGrades(trial, path)),
  givingUp: (trial, error, { path }) => (isForRunning(error) ? dormancy(trial, path)[0] : undefined),
};
