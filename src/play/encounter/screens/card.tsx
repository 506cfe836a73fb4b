import type { ReactElement, ReactNode } from 'react';

/** On a phone, makes the controls inside large enough for a thumb. */
export const THUMBS =
  'max-sm:[&_:is(button,a[title],[role=radiogroup]>label)]:min-h-11 max-sm:[&_:is(button,a[title])]:min-w-11';

/** A part of an encounter's page, with any buttons beside its title. */
export function Card(props: { title: string; actions?: ReactNode; children: ReactNode }): ReactElement {
  const { title, actions, children } = props;
  return (
    <section aria-label={title} className={`panel @container min-w-0 space-y-2 p-4 ${THUMBS}`}>
      <div className="flex flex-wrap items-center justify-end gap-2">
        <h2 className="eyebrow mr-auto text-accent">{title}</h2>
        {actions}
      </div>
      {children}
    </section>
  );
}
