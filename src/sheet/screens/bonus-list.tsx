import type { ReactElement } from 'react';
import type { Sheet } from '#core/engine/sheet.ts';
import { signed } from '#core/rules/format.ts';
import { classes } from '#ui/classes.ts';
import { Citation } from './citation.tsx';

export function BonusList({ bonuses }: { bonuses: Sheet['situational'] }): ReactElement {
  return (
    <ul className="gap-6 text-[0.8125rem] @3xl:columns-2">
      {bonuses.map(({ amount, to, when, source, page }, index) => (
        <li key={index} className="flex break-inside-avoid items-baseline gap-3 border-t border-line/60 py-1">
          <b
            className={classes(
              'w-9 shrink-0 text-right font-display text-sm font-semibold',
              amount !== undefined && (amount < 0 ? 'text-bad' : 'text-good'),
            )}
          >
            {amount === undefined ? <span aria-hidden>•</span> : signed(amount)}
          </b>
          <p className="min-w-0">
            <span className="mr-1">{amount === undefined ? `on ${to}: ${when}` : `to ${to} ${when}`}</span>{' '}
            <span className="inline-block text-xs text-muted">
              {source} <Citation page={page} />
            </span>
          </p>
        </li>
      ))}
    </ul>
  );
}
