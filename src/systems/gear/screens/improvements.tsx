import { type ReactElement, useState } from 'react';
import { Citation } from '#sheet/screens/citation.tsx';
import { titleOf } from '#core/rules/lookups.ts';
import { useRules } from '#documents/screens/use-rules.ts';
import { Notice } from '#ui/notice.tsx';
import { Stepper } from '#ui/stepper.tsx';
import type { ItemForm } from './use-item-form.ts';
import { useOffers } from '#builder/screens/kit/use-offers.ts';

export function Improvements({ index, form }: { index: number; form: ItemForm }): ReactElement {
  const rules = useRules();
  const offers = useOffers();
  const [limit, setLimit] = useState<string | null>(null);
  const { improvements } = form.values;
  const { damageTypes, armour } = rules.tables;
  // An imported file may improve something that is no damage type. It is listed so that it can be taken back.
  const types = new Set([...damageTypes.map(({ id }) => id), ...Object.keys(improvements)]);
  return (
    <fieldset className="col-span-full space-y-2">
      <legend className="eyebrow mb-1 text-accent">Improvements</legend>
      <p className="text-xs text-muted">
        Each adds 1 AT against one kind of damage and {armour.improvementRequirement} to the requirement, which sets the
        price. <Citation page={56} ruling="R38" />
      </p>
      <div className="grid grid-cols-[repeat(auto-fill,minmax(7.5rem,1fr))] gap-2">
        {[...types].map((type) => {
          const name = damageTypes.find(({ id }) => id === type)?.name ?? titleOf(type);
          const count = improvements[type] ?? 0;
          const { locks } = offers.change(index, { improvements: { ...improvements, [type]: count + 1 } });
          const lock = locks.find(({ code }) => code === 'overspent');
          return (
            <div key={type}>
              <p className="mb-1 text-xs font-medium text-muted">{name}</p>
              <Stepper
                size="sm"
                label={`${name} improvements`}
                value={count}
                typedMax={999}
                max={lock && count}
                maxReason={lock?.message}
                onLimit={setLimit}
                onChange={(next) => form.set('improvements', { ...improvements, [type]: next })}
              />
            </div>
          );
        })}
      </div>
      {limit && (
        <Notice compact tone="todo" role="status">
          {limit}
        </Notice>
      )}
    </fieldset>
  );
}
