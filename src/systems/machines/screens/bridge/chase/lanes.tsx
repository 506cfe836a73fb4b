import { ChevronsLeft, ChevronsRight, Navigation2, Orbit, X } from 'lucide-react';
import type { CSSProperties, ReactElement, ReactNode } from 'react';
import { counted } from '#core/rules/format.ts';
import {
  advanced,
  type Chase,
  formatGap,
  roundsLeft,
  roundsToContact,
  type Runner,
} from '#systems/machines/play/chase/chase.ts';
import { formatSublight } from '#systems/machines/ship/sheet.ts';
import { classes } from '#ui/classes.ts';

/** More marks of the rounds ahead than this would run together. */
const MOST_MARKS = 24;
const OUT = { 'broke-off': 'Broke off', wrecked: 'Wrecked' };

function Standing({ chase, runner }: { chase: Chase; runner: Runner }): ReactNode {
  if (runner.out) return <span className="text-muted">{OUT[runner.out]}</span>;
  if (runner === chase.quarry) return <span className="text-muted">Quarry</span>;
  const [gap, gain] = [chase.quarry.at - runner.at, runner.speed - chase.quarry.speed];
  const contact = roundsToContact(chase, runner);
  const isInTime = contact <= roundsLeft(chase);
  const Glyph = gain > 0 ? ChevronsRight : ChevronsLeft;
  return (
    <>
      <b className={classes('font-semibold', gap === 0 && 'text-bad')}>
        {gap === 0 ? 'In contact' : `${formatGap(gap)} behind`}
      </b>{' '}
      {(gap > 0 || gain < 0) && (
        <span className={gain > 0 ? 'text-warn' : gain < 0 ? 'text-good' : 'text-muted'}>
          {gain !== 0 && <Glyph className="-mt-px inline size-3.5" />}
          {gain > 0 &&
            (isInTime ? `Gaining: contact in ${counted(contact, 'round')}` : `Gaining ${formatGap(gain)} a round`)}
          {gain < 0 && `Falling back ${formatGap(-gain)} a round`}
          {gain === 0 && 'Keeping pace'}
        </span>
      )}
    </>
  );
}

interface LanesProps {
  chase: Chase;
  /** What can be done with a pursuer. */
  menuFor: (pursuer: Runner) => ReactNode;
}

/** A lane for each ship, from the bottom of the well on the left to open space on the right. */
export function Lanes({ chase, menuFor }: LanesProps): ReactElement {
  const { quarry, pursuers, well } = chase;
  const next = advanced(chase, 1);
  const left = roundsLeft(chase);
  const marks = Array.from({ length: left > MOST_MARKS ? 0 : left }, (_, n) => quarry.at + quarry.speed * (n + 1));
  const from = Math.min(0, ...pursuers.map(({ at }) => at));
  const to = Math.max(well.radius * 1.03, next.quarry.at, ...marks, 1);
  const percent = (at: number): number => 7 + ((at - from) / (to - from)) * 85;
  const span = (start: number, end: number): { left: string; width: string } => ({
    left: `${percent(start)}%`,
    width: `${percent(end) - percent(start)}%`,
  });
  const after = [next.quarry, ...next.pursuers];
  return (
    <ul aria-label="Ships in the chase" className="text-[0.8125rem]">
      {[quarry, ...pursuers].map((runner, index, all) => {
        const isQuarry = runner === quarry;
        const Glyph = runner.out === 'wrecked' ? X : Navigation2;
        return (
          <li
            key={runner.id}
            aria-label={runner.name}
            className="grid grid-cols-[minmax(0,1fr)_auto] items-center gap-x-3 @3xl:grid-cols-[13rem_minmax(0,1fr)_18rem]"
          >
            <p className="col-span-full flex items-baseline gap-2 pt-1 @3xl:col-span-1 @3xl:justify-between @3xl:pt-0">
              <bdi className={classes('truncate font-semibold', runner.out && 'text-muted')}>{runner.name}</bdi>
              <span className="shrink-0 text-xs text-muted">
                speed <b className="font-semibold text-ink">{formatSublight(runner.speed)}</b>
              </span>
            </p>
            <div
              aria-hidden
              className={classes(
                'relative col-span-full h-7 overflow-hidden bg-page @max-3xl:rounded-lg @3xl:col-span-1 @3xl:h-full @3xl:min-h-8',
                index === 0 && 'rounded-t-lg',
                index === all.length - 1 && 'rounded-b-lg',
                runner.out ? 'text-muted' : isQuarry ? 'text-accent' : 'text-warn',
              )}
            >
              <span
                className="absolute inset-y-0 left-0 border-r border-dashed border-violet bg-linear-to-r from-violet/35 to-violet/5"
                style={{ width: `${percent(well.radius)}%` }}
              />
              {/* On a wide track each lane has its slice of one globe. */}
              <span
                className="absolute top-1/2 -left-7 size-10 -translate-y-1/2 rounded-full bg-violet/80 shadow-[0_0_1.25rem] shadow-violet @3xl:top-(--middle) @3xl:-left-30 @3xl:size-36"
                style={{ '--middle': `${(all.length / 2 - index) * 100}%` } as CSSProperties}
              />
              {isQuarry && <Orbit className="absolute top-1/2 right-1.5 size-4 -translate-y-1/2 text-muted" />}
              <span
                className="absolute top-1/2 h-0.5 -translate-y-1/2 bg-linear-to-r from-transparent to-current opacity-70 transition-[width] duration-500 motion-reduce:transition-none"
                style={span(from, runner.at)}
              />
              {(isQuarry && marks.length > 0 ? marks : runner.speed > 0 ? [after[index]!.at] : []).map((at) => (
                <span
                  key={at}
                  className="absolute top-1/2 size-1.5 -translate-1/2 rounded-full border border-current"
                  style={{ left: `${percent(at)}%` }}
                />
              ))}
              <Glyph
                className="absolute top-1/2 size-4.5 -translate-1/2 rotate-90 fill-current transition-[left] duration-500 motion-reduce:transition-none"
                style={{ left: `${percent(runner.at)}%` }}
              />
            </div>
            <div
              className={classes(
                'col-span-full flex items-center justify-between gap-1 @3xl:col-span-1',
                isQuarry && !runner.out && '@max-3xl:hidden',
              )}
            >
              <p className="space-x-1 text-xs">
                <Standing chase={chase} runner={runner} />
              </p>
              {!isQuarry && <div className="-my-1.5">{menuFor(runner)}</div>}
            </div>
          </li>
        );
      })}
    </ul>
  );
}
