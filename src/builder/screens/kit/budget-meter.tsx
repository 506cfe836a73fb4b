import type { ReactElement } from 'react';
import { Explained } from '#sheet/screens/explained.tsx';
import type { Budget } from '#core/engine/sheet.ts';
import { formatNumber } from '#core/rules/format.ts';
import { classes } from '#ui/classes.ts';
import { Meter } from '#ui/meter.tsx';

/** What is left of a budget. It opens to where the points came from and went. */
export function BudgetMeter({ budget }: { budget: Budget }): ReactElement {
  const { name, left, spent, total } = budget;
  const state = left < 0 ? `${formatNumber(-left)} over` : `${formatNumber(left)} left`;
  return (
    <Explained
      value={budget}
      label={`${name}: ${state} of ${formatNumber(total)}`}
      className="min-w-0 flex-1 rounded-md px-1.5 py-1.5 text-xs hover:bg-raised sm:max-w-56"
    >
      <span className="mb-1.5 flex justify-between gap-x-2 text-left max-sm:flex-col">
        <span className="truncate text-muted">{name}</span>
        <b className={classes('font-semibold whitespace-nowrap', left < 0 && 'text-bad')}>{state}</b>
      </span>
      <Meter value={spent} max={total} />
    </Explained>
  );
}
