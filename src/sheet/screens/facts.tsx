import type { ReactElement, ReactNode } from 'react';
import type { Figure } from '#core/blocks.ts';
import { FigureText } from './figure.tsx';
import { Badges } from './item-row.tsx';
import { Term } from './term.tsx';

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

export function FigureFact({
  figure,
  of,
  notes = [],
}: {
  figure: Figure;
  of?: string;
  notes?: string[];
}): ReactElement {
  const { id, label, caption, tags, isTerm } = figure;
  return (
    <Fact label={isTerm ? <Term id={id} /> : label}>
      <Badges tags={tags} className="mr-2" />
      <FigureText figure={figure} of={of} />
      {[...(caption ? [caption] : []), ...notes].map((note, index) => (
        <p key={index} className="text-xs font-normal text-muted">
          {note}
        </p>
      ))}
    </Fact>
  );
}
