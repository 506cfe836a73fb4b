import type { ReactElement } from 'react';
import type { Figure } from '#core/blocks.ts';
import type { Budget } from '#core/engine/sheet.ts';
import { classes } from '#ui/classes.ts';
import { Meter } from '#ui/meter.tsx';
import { Explained } from './explained.tsx';
import { budgetFigure } from '#sheet/model/points.ts';

export function isBudget(figure: Figure): figure is Figure & { value: Budget } {
  return figure.value !== undefined && 'charges' in figure.value;
}

export function BudgetRow({ budget }: { budget: Budget }): ReactElement {
  const { name, left, spent, total } = budget;
  const { text: state, caption: whole } = budgetFigure(budget);
  return (
    <Explained
      value={budget}
      label={`${name}: ${state} ${whole}`}
      className="-mx-1.5 rounded-md px-1.5 pt-1 pb-2 text-left hover:bg-accent/8 aria-expanded:bg-accent/8"
    >
      <span className="mb-1 flex flex-wrap items-baseline gap-x-1.5">
        <span className="mr-auto text-muted">{name}</span>
        <b className={classes('font-semibold', left < 0 && 'text-bad')}>{state}</b>
        <span className="text-xs text-muted">{whole}</span>
      </span>
      <Meter value={spent} max={total} />
    </Explained>
  );
}
