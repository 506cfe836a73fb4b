import type { ReactElement, ReactNode } from 'react';

/** A ruled list of `Fact`s. */
export function Facts({ children }: { children: ReactNode }): ReactElement {
  return <dl className="divide-y divide-line/60">{children}</dl>;
}

export function Fact({ label, children }: { label: ReactNode; children: ReactNode }): ReactElement {
  return (
    <div className="flex items-start justify-between gap-x-4 py-1 leading-6">
      <dt className="shrink-0 text-muted">{label}</dt>
      <dd className="min-w-0 text-right font-semibold [&_button]:text-right">{children}</dd>
    </div>
  );
}
