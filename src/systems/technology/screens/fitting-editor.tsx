import type { ReactElement } from 'react';
import { setGrade, writeAt } from '#core/character/edits.ts';
import type { Technology } from '#systems/technology/schema.ts';
import type { TechnologyOffer } from '#systems/technology/offers.ts';
import type { TechnologyLine } from '#systems/technology/lines.ts';
import { formatCredits } from '#core/rules/format.ts';
import { gradeCount } from '#core/rules/lookups.ts';
import type { EntryOf } from '#core/rules/schema/entries.ts';
import { edit } from '#documents/screens/open-character.ts';
import { NumberField } from '#ui/number-field.tsx';
import { Segmented } from '#ui/segmented.tsx';
import { toast } from '#ui/toast.tsx';
import { Locks } from '#builder/screens/kit/locks.tsx';
import { useOffers } from '#builder/screens/kit/use-offers.ts';
import { typeAt } from '#builder/screens/kit/preview/pointing.ts';
import { setSource, SOURCES } from './controls.tsx';
import { GradeChips, priceLocks } from './grade-chips.tsx';

interface FittingEditorProps {
  entry: EntryOf<'technology'>;
  pick: Technology;
  line: TechnologyLine;
}

export function FittingEditor({ entry, pick, line }: FittingEditorProps): ReactElement {
  const { name, path } = line;
  const { fit } = useOffers();
  const changed = (changes: Partial<Technology>): TechnologyOffer => fit(entry, path, { ...pick, ...changes });
  const grades = Array.from({ length: gradeCount(entry) }, (_, index) => changed({ grade: index + 1 }));
  const sources = SOURCES.map((source) => ({
    ...source,
    locks: priceLocks(changed({ source: source.value }), source.label),
  }));

  function regrade(grade: number): void {
    const { activeLocks } = grades[grade - 1]!;
    const stalls = line.state !== 'dormant' && activeLocks.length > 0;
    edit(`Change the grade of ${name}`, (draft) => {
      setGrade(draft, path, grade);
      if (stalls) writeAt(draft, [...path, 'active'], false);
    });
    if (stalls) toast(`${name} is now dormant. ${activeLocks.map(({ message }) => message).join(' ')}`);
  }

  return (
    <div className="space-y-2.5 rounded-lg border bg-page/50 p-2.5">
      <GradeChips entry={entry} offers={grades} grade={pick.grade ?? 1} onChoose={regrade} />
      <div className="grid gap-3 @lg:grid-cols-2">
        <div className="space-y-1.5">
          <p className="text-xs font-medium text-muted">Source</p>
          <Segmented
            label={`Source of ${name}`}
            className="w-full"
            value={line.source}
            options={sources.map((source) => ({ ...source, disabled: source.locks.length > 0 }))}
            onChange={(source) => setSource(name, path, source)}
          />
          <p className="text-xs text-muted">{SOURCES.find(({ value }) => value === line.source)?.note}</p>
          <Locks locks={sources.flatMap(({ locks }) => locks)} />
        </div>
        <NumberField
          label="Price paid"
          placeholder={formatCredits(changed({ paid: undefined }).line.price.total)}
          hint="If not the usual price: 0 for a gift or loot. It is listed for your GM."
          value={pick.paid}
          onChange={(paid) => typeAt(`Change the price paid for ${name}`, [...path, 'paid'], paid)}
        />
      </div>
    </div>
  );
}
