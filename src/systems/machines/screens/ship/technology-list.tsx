import type { ReactElement } from 'react';
import { readAt } from '#core/character/edits.ts';
import type { Path } from '#core/character/schema.ts';
import type { Technology } from '#systems/technology/schema.ts';
import { placeOf } from '#ui/reveal.ts';
import { Price } from '#sheet/screens/price.tsx';
import type { ModuleLine } from '#systems/machines/ship/sheet.ts';
import type { TechnologyLine } from '#systems/technology/lines.ts';
import { gradeCount } from '#core/rules/lookups.ts';
import { findEntry } from '#core/rules/rules.ts';
import { useCharacter } from '#documents/screens/open-character.ts';
import { useRules } from '#documents/screens/use-rules.ts';
import { Select } from '#ui/select.tsx';
import { Switch } from '#ui/switch.tsx';
import { PickOptions } from '#builder/screens/kit/pick-options.tsx';
import { RefundButton } from '#builder/screens/kit/refund-button.tsx';
import { SOURCES } from '#systems/technology/screens/costs.ts';
import { OfferDialog } from './offer-dialog.tsx';
import { change } from '#systems/machines/screens/viewed-machine.ts';
import { useYard } from './yard.ts';

function TechnologyRow({ line }: { line: TechnologyLine }): ReactElement {
  const { id, name, path, state, techPoints, price, summary, source } = line;
  const entry = findEntry(useRules(), id, 'technology')!;
  const { grade = 1 } = readAt<Technology>(useCharacter(), path)!;
  const grades = Array.from({ length: gradeCount(entry) }, (_, index) => ({
    value: index + 1,
    label: entry.gradeNames?.[index] ?? `Grade ${index + 1}`,
  }));
  return (
    <li aria-label={name} className="space-y-1.5 rounded-lg bg-raised px-2.5 py-1.5" {...placeOf(path)}>
      <div className="flex flex-wrap items-center gap-x-2.5 gap-y-1">
        <Switch
          hideLabel
          label={`${name} active`}
          checked={state !== 'dormant'}
          onChange={(active) => change(`Switch ${active ? 'on' : 'off'} ${name}`, [...path, 'active'], active, true)}
        />
        <div className="min-w-0 flex-1 basis-48">
          <div className="flex flex-wrap items-baseline gap-x-2.5">
            <h4 className="font-semibold">{name}</h4>
            <span className="text-xs">{techPoints} TP</span>
            <Price price={price} />
          </div>
          <p className="text-xs text-muted">{summary}</p>
        </div>
        <div className="ml-auto flex items-center gap-2">
          {grades.length > 1 && (
            <Select
              hideLabel
              size="sm"
              label={`Grade of ${name}`}
              value={grade}
              options={grades}
              onChange={({ target }) =>
                change(`Change the grade of ${name}`, [...path, 'grade'], Number(target.value), 1)
              }
            />
          )}
          <Select
            hideLabel
            size="sm"
            label={`Source of ${name}`}
            value={source}
            options={SOURCES}
            onChange={({ target }) => change(`Change the source of ${name}`, [...path, 'source'], target.value, 'new')}
          />
          <RefundButton name={name} path={path} />
        </div>
      </div>
      <PickOptions entry={entry} path={path} />
    </li>
  );
}

/** What an array holds, or a gun has fitted. */
export function TechnologyList({ line, listPath }: { line: ModuleLine; listPath: Path }): ReactElement {
  const { offers } = useYard();
  const { technology, role, path } = line;
  return (
    <div className="space-y-1.5" {...placeOf(listPath)}>
      <ul className="space-y-1.5 empty:hidden">
        {technology.map((one) => (
          <TechnologyRow key={one.uid} line={one} />
        ))}
      </ul>
      <OfferDialog
        title={role === 'array' && technology.length > 0 ? 'Add an upgrade' : 'Add technology'}
        offers={() =>
          offers
            .technology(Number(path.at(-1)))
            .toSorted((one, other) => Math.sign(one.locks.length) - Math.sign(other.locks.length))
        }
        detail={({ techPoints }) => <p className="text-xs">{techPoints} TP</p>}
      />
    </div>
  );
}
