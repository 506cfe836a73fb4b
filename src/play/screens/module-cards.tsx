import { type ComponentType, type ReactElement, Suspense } from 'react';
import type { ModuleSheet } from '#core/engine/optional/sheet.ts';
import type { LiveFighter } from '#play/live-fighter.ts';
import { loadedModule } from '#documents/modules.ts';

declare module '#documents/modules.ts' {
  interface LoadedModule {
    /** Its cards on the play sheet, which are the cells of a grid. */
    Play: ComponentType<{ fighter: LiveFighter }>;
    /** Those that the GM needs to run a fighter in an encounter, where no character is open. */
    InEncounter?: ComponentType<{ fighter: LiveFighter }>;
  }
}

/** What one of the fighter's optional modules adds in play. */
export function ModuleCards({ fighter, module }: { fighter: LiveFighter; module: ModuleSheet }): ReactElement {
  const { id, name, attribution } = module;
  const Play = loadedModule(id)?.Play;
  return (
    <section aria-label={name} className="space-y-3">
      <h2 className="pt-1 font-display text-xl font-semibold max-lg:sr-only">{name}</h2>
      <div className="@container">
        <div className="grid items-start gap-3 *:min-w-0 @2xl:grid-cols-2 @5xl:grid-cols-3">
          <Suspense>{Play && <Play fighter={fighter} />}</Suspense>
        </div>
      </div>
      {attribution && <p className="text-xs text-muted">{attribution}</p>}
    </section>
  );
}
