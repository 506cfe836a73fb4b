import type { ReactElement } from 'react';
import { formatNumber } from '#core/rules/format.ts';
import { classes } from '#ui/classes.ts';
import { useViewedLevel } from '#builder/screens/kit/viewed-level.ts';

const SHARES = [
  { key: 'secondary', name: 'Secondary', fill: 'bg-good', text: 'text-good' },
  { key: 'combat', name: 'Combat', fill: 'bg-accent', text: 'text-accent' },
  { key: 'technological', name: 'Technological', fill: 'bg-violet', text: 'text-violet' },
  { key: 'training', name: 'Training', fill: 'bg-warn', text: 'text-warn' },
] as const;

/** Where the DP went, with the secondary minimum as a tick. */
export function DevelopmentBar(): ReactElement {
  const { development, balances } = useViewedLevel();
  const { total, spent, left } = balances['development-points'];
  const { secondary, secondaryMinimum } = development;
  const width = (dp: number): string => `${(100 * Math.max(0, dp)) / Math.max(total, spent, 1)}%`;
  const minimum = `minimum ${formatNumber(secondaryMinimum)}${secondary >= secondaryMinimum ? ' met' : ''}`;
  return (
    <section
      aria-label="Development points"
      className="panel z-10 space-y-2 px-4 py-3 md:shadow-[0_-0.75rem_0_0.25rem_var(--color-page)] md:sticky md:top-16.5 short:static"
    >
      <div aria-hidden className="relative">
        <div className="flex h-3.5 overflow-hidden rounded-sm bg-line">
          {SHARES.filter(({ key }) => development[key] > 0).map(({ key, fill }) => (
            <span
              key={key}
              className={classes('border-r-2 border-panel transition-[width]', fill)}
              style={{ width: width(development[key]) }}
            />
          ))}
        </div>
        <span
          className="absolute -inset-y-1.5 -ml-px w-0.5 rounded-full bg-ink"
          style={{ left: width(secondaryMinimum) }}
        />
      </div>
      <p className="flex flex-wrap gap-x-5 gap-y-0.5 text-xs tabular-nums">
        {SHARES.map(({ key, name, text }) => (
          <span key={key} className={text}>
            {name} {formatNumber(development[key])}
            {key === 'secondary' && `, ${minimum}`}
          </span>
        ))}
        <b className={classes('ml-auto font-semibold', left < 0 && 'text-bad')}>
          {formatNumber(Math.abs(left))} {left < 0 ? 'over' : 'left'}
        </b>
      </p>
    </section>
  );
}
