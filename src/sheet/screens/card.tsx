import type { ReactElement, ReactNode } from 'react';
import { classes } from '#ui/classes.ts';
import { Citation } from './citation.tsx';

interface CardProps {
  title: string;
  /** Beside the title. */
  note?: ReactNode;
  /** Cited there, in place of a note. */
  rulings?: string[];
  className?: string;
  children: ReactNode;
}

export function Card({ title, rulings, className, children, ...props }: CardProps): ReactElement {
  const note = rulings ? <Citation rulings={rulings} /> : props.note;
  return (
    <div role="group" aria-label={title} className={classes('panel min-w-0 px-3.5 pt-3 pb-2.5', className)}>
      <div className="mb-1.5 flex flex-wrap items-baseline justify-between gap-x-3 gap-y-0.5">
        <h3 className="eyebrow text-accent">{title}</h3>
        {note && <p className="text-xs text-muted">{note}</p>}
      </div>
      {children}
    </div>
  );
}
