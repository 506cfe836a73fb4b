import type { ReactElement, ReactNode } from 'react';
import { counted, formatNumber } from '#core/rules/format.ts';
import { Fold } from '#play/screens/attack/fold.tsx';
import { LEFT_OUT, TACTICS } from '#play/simulator/assumptions.ts';
import { meanRounds, type Tally } from '#play/simulator/tally.ts';
import { Meter } from '#ui/meter.tsx';
import { Notice } from '#ui/notice.tsx';
import { RUNS } from './use-simulation.ts';

// What an encounter's forecast and a duel both show.

/** Never 0% of what happened, nor 100% of what did not always. */
export function percent(count: number, of: number): string {
  const rounded = Math.round((100 * count) / of);
  if (rounded === 0 && count > 0) return '<1%';
  return rounded === 100 && count < of ? '>99%' : `${rounded}%`;
}

export function Chance({ label, count, of }: { label: ReactNode; count: number; of: number }): ReactElement {
  return (
    <div className="flex min-w-0 flex-col-reverse justify-end">
      <dt className="text-xs wrap-anywhere text-muted">{label}</dt>
      <dd className="font-display text-2xl font-bold tabular-nums">{percent(count, of)}</dd>
    </div>
  );
}

interface HistogramProps {
  title: string;
  summary: string;
  /** `tick` is written under the bar, and `label` is read out. */
  bars: { label: string; tick?: string; count: number }[];
  of: number;
}

export function Histogram({ title, summary, bars, of }: HistogramProps): ReactElement {
  const most = Math.max(1, ...bars.map(({ count }) => count));
  const texts = bars.map(({ label, count }) => `${label}: ${percent(count, of)}`);
  return (
    <figure className="min-w-0">
      <figcaption className="flex flex-wrap items-baseline justify-between gap-x-2">
        <span className="font-semibold">{title}</span> <span className="text-xs text-muted">{summary}</span>
      </figcaption>
      <div role="img" aria-label={texts.join(', ')} className="mt-2 grid auto-cols-fr grid-flow-col">
        {bars.map(({ tick, count }, at) => (
          <div key={at} title={texts[at]} className="min-w-0">
            <div className="flex h-16 items-end border-b border-line-strong px-px">
              <div className="w-full rounded-t-sm bg-accent" style={{ height: `${(100 * count) / most}%` }} />
            </div>
            <div className="flex h-4 justify-center text-[0.6875rem] whitespace-nowrap text-muted">{tick}</div>
          </div>
        ))}
      </div>
    </figure>
  );
}

const FEWEST_BARS = 6;
const MOST_TICKS = 12;

export function RoundsChart({ tally }: { tally: Tally }): ReactElement {
  const longest = Math.max(FEWEST_BARS, tally.rounds.length - 1);
  const bars = Array.from({ length: longest }, (_, at) => ({
    label: counted(at + 1, 'round'),
    tick: longest <= MOST_TICKS || at === 0 || (at + 1) % 5 === 0 ? String(at + 1) : undefined,
    count: tally.rounds[at + 1] ?? 0,
  }));
  return (
    <Histogram title="Rounds" summary={`${meanRounds(tally).toFixed(1)} on average`} bars={bars} of={tally.runs} />
  );
}

export function Progress({ done, hasFailed }: { done: number; hasFailed: boolean }): ReactElement {
  if (hasFailed)
    return (
      <Notice tone="error" role="alert">
        The simulation stopped before it was done. Reload the page to try again.
      </Notice>
    );
  return (
    <div className="flex min-h-5 items-center gap-3 text-xs text-muted">
      <p role="status">{done < RUNS ? 'Fighting…' : `From ${formatNumber(RUNS)} fights.`}</p>
      {done < RUNS && <Meter label="Fights so far" value={done} max={RUNS} className="grow" />}
    </div>
  );
}

export function Assumptions({ children }: { children?: ReactNode }): ReactElement {
  return (
    <Fold title="What it assumes, and leaves out">
      <div className="space-y-3 text-[0.8125rem]">
        {Object.entries({ Tactics: TACTICS, 'Left out': LEFT_OUT }).map(([title, sentences]) => (
          <div key={title}>
            <h3 className="font-semibold">{title}</h3>
            <ul className="list-disc space-y-0.5 pl-5 text-muted">
              {sentences.map((sentence) => (
                <li key={sentence}>{sentence}</li>
              ))}
            </ul>
          </div>
        ))}
        {children}
      </div>
    </Fold>
  );
}
