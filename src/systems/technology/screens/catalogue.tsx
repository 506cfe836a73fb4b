import { type ReactElement, useState } from 'react';
import { BudgetMeter } from '#builder/screens/kit/budget-meter.tsx';
import { newPick } from '#core/character/edits.ts';
import type { Path } from '#core/character/schema.ts';
import { gradeCount } from '#core/rules/lookups.ts';
import type { EntryOf } from '#core/rules/schema/entries.ts';
import { useSheet } from '#documents/screens/open-character.ts';
import { Segmented } from '#ui/segmented.tsx';
import { useListFilter } from '#builder/screens/kit/list-filter.tsx';
import { useOffers } from '#builder/screens/kit/use-offers.ts';
import { CatalogueRow } from './catalogue-row.tsx';
import { type Source, SOURCES } from './controls.tsx';

/** The dialog covers the step's own budgets. */
export function Balances(): ReactElement {
  const { budgets } = useSheet();
  return (
    <div className="-mx-1.5 -my-1.5 flex min-w-0 flex-1 justify-between gap-2">
      {(['tech-points', 'power-units', 'credits'] as const).map((id) => (
        <BudgetMeter key={id} budget={budgets[id]} />
      ))}
    </div>
  );
}

interface CatalogueProps {
  wares: EntryOf<'technology'>[];
  /** Where a purchase would go. */
  path: Path;
  onBought: () => void;
}

export function Catalogue({ wares, path, onBought }: CatalogueProps): ReactElement {
  const { fit } = useOffers();
  const filter = useListFilter('Search technology');
  const [source, setSource] = useState<Source>('new');
  const rows = wares
    .filter(filter.matches)
    .map((entry) => ({
      entry,
      offers: Array.from({ length: gradeCount(entry) }, (_, index) =>
        fit(entry, path, { ...newPick(entry.id, index + 1), ...(source === 'new' ? {} : { source }) }),
      ),
    }))
    .filter(({ offers }) => !filter.onlyOpen || offers.some(({ locks }) => locks.length === 0));
  const groups = [
    { title: 'Technology', members: rows.filter(({ entry }) => entry.slot !== 'ammunition') },
    {
      title: 'Ammunition: one kind is loaded at a time',
      members: rows.filter(({ entry }) => entry.slot === 'ammunition'),
    },
  ].filter(({ members }) => members.length > 0);

  return (
    <div className="@container min-h-[60dvh] space-y-2.5">
      {filter.controls}
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
        <Segmented size="sm" label="Source" value={source} options={SOURCES} onChange={setSource} />
        <p className="text-xs text-muted">{SOURCES.find(({ value }) => value === source)?.note}</p>
      </div>
      {groups.length === 0 && <p className="py-10 text-center text-muted">Nothing matches your search and filter.</p>}
      {groups.map(({ title, members }) => (
        <section key={title} className="pt-1">
          <h3 className={groups.length > 1 ? 'eyebrow pb-1.5 text-accent' : 'sr-only'}>{title}</h3>
          <ul className="divide-y border-t">
            {members.map((row) => (
              <CatalogueRow key={row.entry.id} {...row} onBought={onBought} />
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}
