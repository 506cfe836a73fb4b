import { Zap } from 'lucide-react';
import type { ReactElement } from 'react';
import { formatNumber } from '#core/rules/format.ts';
import type { Feeder } from '#systems/machines/play/power/rerouting.ts';
import { MARKS } from '#systems/machines/screens/ship-sheet/hull-plan.tsx';
import { ribbon } from '#systems/machines/screens/ship-sheet/power-flow.tsx';
import { ROLES } from '#systems/machines/screens/ship-sheet/roles.tsx';
import { classes } from '#ui/classes.ts';
import { toast } from '#ui/toast.tsx';

/** Of a row's height. */
const THICKNESS = { starved: 0.07, usual: 0.32, boosted: 0.7 };

/** A ribbon from the reactors to each row, as thick as what it draws. It stretches to the rows' height. */
function Ribbons({ rows, power }: { rows: Feeder[]; power: number }): ReactElement {
  const thicks = rows.map(({ feed }) => THICKNESS[feed ?? 'usual']);
  const sum = (some: number[]): number => some.reduce((all, one) => all + one, 0);
  const top = (rows.length - sum(thicks)) / 2;
  return (
    <div className="flex w-17 shrink-0">
      <p className="flex w-6 flex-col items-center justify-center font-display font-semibold text-warn">
        <Zap className="size-4" />
        {formatNumber(power)}
        <span className="sr-only"> power</span>
      </p>
      <div className="relative flex-1">
        <svg
          aria-hidden
          viewBox={`44 0 86 ${rows.length}`}
          preserveAspectRatio="none"
          fill="currentColor"
          className="absolute size-full"
        >
          {rows.map(({ uid, role, feed }, index) => (
            <path
              key={uid}
              opacity={feed ? 0.8 : 0.3}
              className={feed ? MARKS[feed].colour : ROLES[role].colour}
              d={ribbon(top + sum(thicks.slice(0, index)), thicks[index]!, index + 0.5, thicks[index]! / 2)}
            />
          ))}
          <rect x={44} y={top} width={7} height={sum(thicks)} className="text-warn" />
        </svg>
      </div>
    </div>
  );
}

export interface Move {
  from?: string;
  to?: string;
}

interface PowerRoutingProps {
  /** As they stand, and as they would after what is picked. */
  now: Feeder[];
  after: Feeder[];
  power: number;
  move: Move;
  /** Why the row cannot be picked next. */
  lockOf: (row: Feeder) => string | undefined;
  onPick: (uid: string) => void;
}

/** The power diagram in play: each module is a button, pressed first to take power from it and then to give it. */
export function PowerRouting({ now, after, power, move, lockOf, onPick }: PowerRoutingProps): ReactElement {
  return (
    <div role="group" aria-label="Power" className="max-h-72 overflow-y-auto">
      <div className="relative flex">
        <Ribbons rows={after} power={power} />
        <div className="grid min-w-0 flex-1 auto-rows-fr">
          {after.map(({ uid, name, role, feed, text }, index) => {
            const { Glyph, colour } = feed ? MARKS[feed] : ROLES[role];
            const end = move.from === uid ? 'From' : move.to === uid ? 'To' : undefined;
            const [lock, was] = [end ? undefined : lockOf(now[index]!), now[index]!.text];
            return (
              <button
                key={uid}
                type="button"
                aria-pressed={!!end}
                aria-disabled={!!lock || undefined}
                title={lock}
                onClick={() => (lock ? toast(lock, { topic: 'locked' }) : onPick(uid))}
                className={classes(
                  'flex min-h-11 min-w-0 items-center gap-1.5 rounded-r-lg border px-1.5 py-0.5 text-left text-[0.6875rem]/tight -outline-offset-2 transition-colors sm:min-h-8',
                  end
                    ? 'border-accent bg-accent-soft'
                    : 'border-transparent bg-raised bg-clip-padding not-aria-disabled:hover:border-line-strong',
                )}
              >
                <Glyph className={classes('size-4 shrink-0', colour)} />
                <span className="min-w-0 flex-1 wrap-break-word">
                  <span className="block text-xs/tight font-medium">
                    {end && <b className="text-accent">{end} </b>}
                    <bdi>{name}</bdi>
                    {feed && <span className={classes('font-normal', colour)}>, {feed}</span>}
                  </span>{' '}
                  {was !== text && (
                    <s className="mr-1 text-muted">
                      <span className="sr-only">now </span>
                      {was}
                      <span className="sr-only">, then</span>
                    </s>
                  )}{' '}
                  <span className={feed || was !== text ? 'font-medium' : 'text-muted'}>{text}</span>
                </span>
              </button>
            );
          })}
        </div>
      </div>
    </div>
  );
}
