import type { ReactElement } from 'react';
import type { ModuleSheet } from '#core/engine/optional/sheet.ts';
import { ModuleCardView } from './module-card.tsx';

export function ModuleSection({ module }: { module: ModuleSheet }): ReactElement {
  const { sections, system, attribution } = module;
  return (
    <>
      {sections.map(({ title, cards }) => (
        <div key={title} className="space-y-2">
          <h3 className="eyebrow text-accent">{title}</h3>
          <div className="gap-3 space-y-3 @2xl:columns-2 @6xl:columns-3">
            {cards.map((card, index) => (
              <ModuleCardView key={index} card={card} system={system} className="break-inside-avoid" />
            ))}
          </div>
        </div>
      ))}
      {attribution && <p className="text-xs text-muted">{attribution}</p>}
    </>
  );
}
