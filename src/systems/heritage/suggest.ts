import type { LevelJob } from '#core/advice/suggest/level-job.ts';
import { MOST_PICKS, takePick } from '#core/advice/suggest/picks.ts';
import { candidates, firstOf } from '#core/advice/suggest/wishes.ts';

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
