import type { ReactElement, ReactNode } from 'react';
import type { Item } from '#core/blocks.ts';
import { classes } from '#ui/classes.ts';
import { Icon } from '#ui/icon.tsx';
import { Citation } from './citation.tsx';
import { FigureTable } from './figure.tsx';

interface ItemCardProps {
  item: Item;
  ownGame?: string;
  className?: string;
  /** Controls, above the figures. */
  children?: ReactNode;
}

export function ItemCard({ item, ownGame, className, children }: ItemCardProps): ReactElement {
  const { name, icon, detail, summary, figures, notes = [], rulings } = item;
  return (
    <div role="group" aria-label={name} className={classes('panel min-w-0 space-y-2 p-3.5', className)}>
      <div className="flex items-start gap-2.5">
        {icon && <Icon name={icon} className="size-8 text-accent" />}
        <div className="min-w-0 flex-1">
          <p className="flex flex-wrap items-baseline gap-x-2">
            <b className="min-w-0 font-display text-base font-semibold">{name}</b>
            {detail && <span className="min-w-0 text-xs text-muted">{detail}</span>}
            <Citation rulings={rulings} />
          </p>
          {summary && <p className="text-[0.8125rem] text-muted">{summary}</p>}
        </div>
      </div>
      {children}
      <FigureTable of={name} ownGame={ownGame} figures={figures} />
      {notes.length > 0 && (
        <ul className="list-disc space-y-0.5 pl-4 text-xs marker:text-muted">
          {notes.map((note, index) => (
            <li key={index}>{note}</li>
          ))}
        </ul>
      )}
    </div>
  );
}
