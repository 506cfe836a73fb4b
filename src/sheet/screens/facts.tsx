import type { ReactElement } from 'react';
import type { Figure } from '#core/blocks.ts';
import { FigureText } from './figure.tsx';
import { Badges } from './item-row.tsx';
import { Term } from './term.tsx';
import { present } from '#sheet/model/parts.ts';

interface FactsProps {
  figures: Figure[];
  /** Under the first figure. */
  notes?: string[];
}

/** A ruled list of figures. */
export function Facts({ figures, notes = [] }: FactsProps): ReactElement {
  return (
    <dl className="divide-y divide-line/60">
      {figures.map((figure, index) => (
        <div key={figure.id} className="flex items-start justify-between gap-x-4 py-1 leading-6">
          <dt className="shrink-0 text-muted">{figure.isTerm ? <Term id={figure.id} /> : figure.label}</dt>
          <dd className="min-w-0 text-right font-semibold [&_button]:text-right">
            <Badges tags={figure.tags} className="mr-2" />
            <FigureText figure={figure} />
            {present([figure.caption, ...(index === 0 ? notes : [])]).map((note) => (
              <p key={note} className="text-xs font-normal text-muted">
                {note}
              </p>
            ))}
          </dd>
        </div>
      ))}
    </dl>
  );
}
