import type { ReactElement, ReactNode } from 'react';

interface HomeCardProps {
  title: string;
  /** Buttons, beside the title. */
  actions?: ReactNode;
  /** What to do first. It stands above the rest. */
  empty?: ReactNode;
  children?: ReactNode;
}

/** One part of a campaign's home. */
export function HomeCard({ title, actions, empty, children }: HomeCardProps): ReactElement {
  return (
    <section
      aria-label={title}
      className="panel min-w-0 space-y-2 px-3.5 pt-2.5 pb-3 wrap-break-word max-sm:[&_:is(button,input,select,a.inline-flex)]:min-h-11 max-sm:[&_button]:min-w-11"
    >
      <div className="flex min-h-7 flex-wrap items-center gap-2">
        <h2 className="eyebrow mr-auto min-w-0 text-accent">{title}</h2>
        {actions}
      </div>
      {empty && <p className="text-muted">{empty}</p>}
      {children}
    </section>
  );
}

/** A row of a card's list, all of which presses its `ROW_TITLE`. */
export const ROW = 'relative -mx-2 flex min-h-11 items-center gap-3 rounded-lg px-2 py-1.5 hover:bg-raised';
export const ROW_TITLE =
  'cursor-pointer text-left font-semibold wrap-anywhere after:absolute after:inset-0 max-sm:min-h-0!';
