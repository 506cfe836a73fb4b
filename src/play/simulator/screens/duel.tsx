import type { ReactElement } from 'react';
import { percent, Assumptions, Progress, RoundsChart } from './parts.tsx';
import { classes } from '#ui/classes.ts';
import { RUNS, useSimulation } from './use-simulation.ts';
import type { Contestant } from './worker.ts';

/** One against one. The first is on the party's side. */
export function Duel({ contestants }: { contestants: [Contestant, Contestant] }): ReactElement {
  const { tally, done, hasFailed } = useSimulation(contestants);
  const [first, second] = contestants.map(({ entry }) => entry.name);
  const shares = tally && [
    { key: 'wins', name: first, count: tally.wins, fill: 'bg-accent', text: 'text-accent' },
    { key: 'draws', count: tally.draws, fill: 'bg-line-strong', text: 'text-center text-muted' },
    { key: 'losses', name: second, count: tally.losses, fill: 'bg-violet', text: 'text-right text-violet' },
  ];
  return (
    <div className="space-y-3">
      {tally && shares && (
        <div
          aria-busy={done < RUNS}
          className={classes('grid items-end gap-x-10 gap-y-4 md:grid-cols-[3fr_2fr]', done === 0 && 'blur-xs')}
        >
          <div className="md:pb-4">
            <dl className="grid grid-cols-[1fr_auto_1fr] items-end gap-3">
              {shares.map(({ key, name, count, text }) => (
                <div key={key} className={classes('min-w-0', text)}>
                  <dt className="wrap-anywhere">
                    {name === undefined ? (
                      'Draw'
                    ) : (
                      <>
                        <bdi>{name}</bdi> wins
                      </>
                    )}
                  </dt>
                  <dd className="font-display text-3xl font-bold tabular-nums">{percent(count, tally.runs)}</dd>
                </div>
              ))}
            </dl>
            <div aria-hidden className="mt-1 flex h-3 overflow-hidden rounded-full">
              {shares.map(({ key, count, fill }) => (
                <span key={key} className={fill} style={{ flexGrow: count }} />
              ))}
            </div>
          </div>
          <RoundsChart tally={tally} />
        </div>
      )}
      <Progress done={done} hasFailed={hasFailed} />
      <Assumptions />
    </div>
  );
}
