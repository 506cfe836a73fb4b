import { type ReactElement, Suspense } from 'react';
import type { LiveFighter } from '../../store/fighter.ts';
import { loadedModule } from '../../store/modules.ts';

/** What the fighter's optional modules add in play. */
export function ModuleCards({ fighter }: { fighter: LiveFighter }): ReactElement[] {
  return fighter.sheet.modules.map(({ id, name, attribution }) => {
    const Play = loadedModule(id)?.Play;
    return (
      <section key={id} aria-label={name} className="space-y-3">
        <h2 className="pt-1 font-display text-xl font-semibold">{name}</h2>
        <div className="@container">
          <div className="grid items-start gap-3 *:min-w-0 @2xl:grid-cols-2 @5xl:grid-cols-3">
            <Suspense>{Play && <Play fighter={fighter} />}</Suspense>
          </div>
        </div>
        {attribution && <p className="text-xs text-muted">{attribution}</p>}
      </section>
    );
  });
}
