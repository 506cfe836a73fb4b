import { type ReactElement, useState } from 'react';
import { capitalised, formatNumber } from '#core/rules/format.ts';
import { cast } from '#play/encounter/cast.ts';
import type { Act } from '#play/encounter/participant.ts';
import { MOST_ROUNDS } from '#play/simulator/assumptions.ts';
import type { Counts } from '#play/simulator/balance.ts';
import { DIFFICULTIES, type Difficulty, difficultyOf, MEASURES } from '#play/simulator/difficulty.ts';
import { LIFE_BANDS, type Tally } from '#play/simulator/tally.ts';
import { Button } from '#ui/button.tsx';
import { classes } from '#ui/classes.ts';
import { Notice } from '#ui/notice.tsx';
import { Assumptions, Chance, Histogram, percent, Progress, RoundsChart } from './parts.tsx';
import { RUNS, useSimulation } from './use-simulation.ts';
import type { Contestant } from './worker.ts';

const TONES: Record<Difficulty, string> = {
  trivial: 'text-muted',
  easy: 'text-good',
  fair: 'text-accent',
  hard: 'text-warn',
  deadly: 'text-bad',
};

function Word({ difficulty }: { difficulty: Difficulty }): ReactElement {
  return (
    <div className={classes('w-32', TONES[difficulty])}>
      <output aria-label="Difficulty" aria-live="off" className="font-display text-3xl font-bold">
        {capitalised(difficulty)}
      </output>
      <div aria-hidden className="flex gap-0.5">
        {DIFFICULTIES.map((one, at) => (
          <span
            key={one}
            className={classes(
              'h-1.5 grow rounded-full',
              at <= DIFFICULTIES.indexOf(difficulty) ? 'bg-current' : 'bg-line',
            )}
          />
        ))}
      </div>
    </div>
  );
}

function LifeChart({ tally: { lifeLost, members, runs } }: { tally: Tally }): ReactElement {
  const width = 100 / LIFE_BANDS;
  const bars = lifeLost.map((count, at) => ({
    label: `${at * width} to ${(at + 1) * width}% of the party’s life`,
    tick: { 0: 'None', [LIFE_BANDS / 2]: 'Half', [LIFE_BANDS - 1]: 'All' }[at],
    count,
  }));
  const mean = Math.round(members.reduce((all, one) => all + one.lifeLost, 0) / runs);
  return <Histogram title="Life lost" summary={`${formatNumber(mean)} in all, on average`} bars={bars} of={runs} />;
}

function Table({ label, head, rows }: { label: string; head: string[]; rows: string[][] }): ReactElement {
  return (
    <table aria-label={label} className="w-full text-right tabular-nums [&_td]:pl-2 [&_th]:font-normal">
      <thead className="text-xs text-muted">
        <tr className="*:pl-2 *:first:pl-0 *:first:text-left">
          {head.map((text) => (
            <th key={text}>{text}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, ...cells], row) => (
          <tr key={row} className="border-t">
            <th scope="row" className="py-1 text-left wrap-anywhere">
              <bdi>{name}</bdi>
            </th>
            {cells.map((text, at) => (
              <td key={at}>{text}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Figures({ tally }: { tally: Tally }): ReactElement {
  const { runs, members } = tally;
  const unfinished = tally.rounds[MOST_ROUNDS] ?? 0;
  return (
    <>
      <div className="flex flex-wrap items-center gap-x-10 gap-y-3">
        <Word difficulty={difficultyOf(tally)} />
        <dl className="grid grow basis-72 grid-cols-3 gap-3">
          <Chance label="The party wins" count={tally.wins} of={runs} />
          <Chance label="Someone falls" count={tally.withFall} of={runs} />
          <Chance label="Someone dies" count={tally.withDeath} of={runs} />
        </dl>
      </div>
      {unfinished >= runs / 10 && (
        <Notice tone="hint" compact>
          {percent(unfinished, runs)} of fights went the full {MOST_ROUNDS} rounds. Those are draws, or with ships a win
          for the side that is less worn down.
        </Notice>
      )}
      <div className="grid gap-x-8 gap-y-3 @md:grid-cols-2">
        <RoundsChart tally={tally} />
        <LifeChart tally={tally} />
      </div>
      <Table
        label="How each fares"
        head={['Who', 'Falls', 'Dies', 'Life lost']}
        rows={members.map(({ name, fell, died, lifeLost }) => [
          name,
          percent(fell, runs),
          percent(died, runs),
          formatNumber(Math.round(lifeLost / runs)),
        ])}
      />
    </>
  );
}

function Scale(): ReactElement {
  const words = DIFFICULTIES.slice(1);
  return (
    <div>
      <h3 className="font-semibold">The word</h3>
      <p className="text-muted">The scale is ours. The worst that is reached counts, and below Easy it is Trivial.</p>
      <Table
        label="Where each word begins"
        head={['Share of fights', ...words.map(capitalised)]}
        rows={MEASURES.map(({ name, from }) => [
          name,
          ...words.map((_, at) => (from[at] ? percent(from[at], 1) : '–')),
        ])}
      />
    </div>
  );
}

/** How the fight will go for the party. It follows every change. */
export function Forecast({ contestants, act }: { contestants: Contestant[]; act: Act }): ReactElement {
  const [wanted, setWanted] = useState<Difficulty>();
  /** The last search, for as long as the fight is the one that it left. */
  const [made, setMade] = useState<{ wanted: Difficulty; fight?: string }>();
  function onFound(counts: Counts): void {
    act(cast.setCounts(counts));
    setMade({ wanted: wanted! });
    setWanted(undefined);
  }
  const { tally, done, hasFailed, fight, trying } = useSimulation(contestants, wanted && { wanted, onFound });
  if (made && made.fight !== fight) setMade(made.fight === undefined ? { ...made, fight } : undefined);
  const difficulty = done === RUNS && !wanted ? difficultyOf(tally!) : undefined;
  const isShort = !!made && !!difficulty && DIFFICULTIES.indexOf(difficulty) < DIFFICULTIES.indexOf(made.wanted);

  return (
    <div className="space-y-3">
      {tally && (
        <div aria-busy={!difficulty} className={classes('space-y-4', (done === 0 || wanted) && 'blur-xs')}>
          <Figures tally={tally} />
        </div>
      )}
      {wanted && !hasFailed ? (
        <p role="status" className="min-h-5 animate-pulse text-xs text-muted">
          Trying other numbers of foes… <span aria-hidden>{trying}</span>
        </p>
      ) : (
        <Progress done={done} hasFailed={hasFailed} />
      )}
      <div role="group" aria-label="Change the number of foes" className="grid grid-cols-2 gap-2 @lg:grid-cols-4">
        {DIFFICULTIES.slice(1).map((one) => (
          <Button
            key={one}
            className="max-sm:min-h-11"
            disabled={one === (wanted ?? difficulty)}
            onClick={() => setWanted(one)}
          >
            Make it {capitalised(one)}
          </Button>
        ))}
      </div>
      {made && difficulty && difficulty !== made.wanted && (
        <Notice tone="todo" role="status" compact>
          Numbers alone come no nearer to {capitalised(made.wanted)}. Make a foe {isShort ? 'stronger' : 'weaker'}, or{' '}
          {isShort ? 'add another kind' : 'take one out'}.
        </Notice>
      )}
      <Assumptions>
        <Scale />
      </Assumptions>
    </div>
  );
}
