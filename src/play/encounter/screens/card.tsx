import type { ReactElement, ReactNode } from 'react';

/** A part of an encounter's page, with any buttons beside its title. */
export function Card(props: { title: string; actions?: ReactNode; children: ReactNode }): ReactElement {
  const { title, actions, children } = props;
  return (
    <section aria-label={title} className="panel @container min-w-0 space-y-2 p-4">
      <div className="flex flex-wrap items-center justify-end gap-2">
        <h2 className="eyebrow mr-auto text-accent">{title}</h2>
        {actions}
      </div>
      {children}
    </section>
  );
}
