import { readAt, writeAt } from '#core/character/edits.ts';
import type { Pick } from '#core/character/schema.ts';
import { type LevelList, PICK_LISTS } from '#core/engine/picks/lists.ts';
import { take } from '#core/engine/picks/take.ts';
import type { Recipe } from '#core/advice/edit.ts';
import { stepOf } from '#core/engine/places.ts';
import { buyPoints, type LevelJob, shareOf } from './level-job.ts';
import { priceOf } from './primaries.ts';
import { type Candidate, candidates, firstOf } from './wishes.ts';

/** On one list of one level, however many points a GM has granted. */
export const MOST_PICKS = 20;

export function takePick(job: LevelJob, list: LevelList, { pick, cost, credits, upgrades }: Candidate): void {
  const path = ['levels', job.index, list];
  take(job.tally, list, pick, path);
  if (list === 'training') job.purse.spendDp(cost.total);
  else job.purse.spend(PICK_LISTS[list].budget!, cost.total);
  job.purse.spend('credits', credits);
  const own = readAt<Pick[]>(job.tally.character, path)?.length ?? 0;
  const recipe: Recipe = (draft) => {
    const picks = readAt<Pick[]>(draft, path) ?? [];
    // An implant that is upgraded twice in one level is listed once.
    const earlier = upgrades ? picks.findIndex(({ id }, index) => index >= own && id === pick.id) : -1;
    writeAt(draft, [...path, earlier < 0 ? picks.length : earlier], pick);
  };
  job.propose(stepOf(job.rules, path), recipe, pick);
}

export function suggestHeritage(job: LevelJob): void {
  const left = (): number => job.purse.left(job.index, 'heritage-points');
  for (let count = 0; count < MOST_PICKS && left() > 0; count += 1) {
    const next = firstOf(
      candidates(job, job.tally, job.concept.heritage),
      ({ cost }) => !job.isLast || cost.total <= left(),
    );
    // What costs too much now is saved up for.
    if (!next || next.cost.total > left()) return;
    takePick(job, 'heritage', next);
  }
}

/** The best that can be had; of implants, a new one or the most backward before another upgrade. */
function nextEnhancement(job: LevelJob, list: LevelList, points: number): Candidate | undefined {
  const affordable = ({ cost, credits }: Candidate): boolean =>
    cost.total <= points && (credits === 0 || credits <= job.purse.credits());
  const all = candidates(job, job.tally, job.concept[list]);
  if (list !== 'cybernetics') return firstOf(all, affordable);
  const turn = ({ entry, upgrades }: Candidate): number =>
    (upgrades?.grade ?? 0) + job.concept.cybernetics.findIndex(({ id }) => id === entry.id);
  return [...all].filter(affordable).toSorted((a, b) => turn(a) - turn(b))[0];
}

/** Splices, genes or implants. Their points are bought only as they are needed, so none lies idle. */
export function suggestEnhancements(job: LevelJob, list: 'splices' | 'genetics' | 'cybernetics'): void {
  const { rules, purse, index } = job;
  const budget = PICK_LISTS[list].budget!;
  const potential = rules.primaries.find(({ buys }) => buys === budget)!;
  const price = priceOf(job, potential);
  for (let count = 0; count < MOST_PICKS; count += 1) {
    const left = purse.left(index, budget);
    const dp = Math.min(purse.dpFor(index, potential), shareOf(job, potential.id) - purse.dpIn(index, potential.id));
    const points = left + (price > 0 ? Math.max(0, Math.floor(dp / price)) : 0);
    const next = points > 0 || list === 'splices' ? nextEnhancement(job, list, points) : undefined;
    if (!next) return;
    buyPoints(job, potential, next.cost.total - left, job.scope.step);
    takePick(job, list, next);
  }
}
