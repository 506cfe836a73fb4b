import type { ReactElement } from 'react';
import type { Item } from '#core/blocks.ts';
import { FigureText } from '#sheet/screens/figure.tsx';
import { KeywordChip } from '#sheet/screens/row-details.tsx';

export function GunFigures({ gun: { name, figures = [], keywords = [], notes = [] } }: { gun: Item }): ReactElement {
  return (
    <div className="flex flex-wrap items-baseline gap-x-4 gap-y-1 text-xs">
      {figures
        .filter(({ value }) => value)
        .map((figure) => (
          <span key={figure.id} className="text-muted">
            {figure.label}{' '}
            <b className="font-display text-base font-semibold text-ink">
              <FigureText figure={figure} of={name} />
            </b>{' '}
            {figure.caption}
          </span>
        ))}
      {keywords.map((keyword) => (
        <KeywordChip key={keyword.id} keyword={keyword} />
      ))}
      {notes.length > 0 && <p className="min-w-0 text-muted">{notes.join(' · ')}</p>}
    </div>
  );
}
