import { type ReactElement, type SyntheticEvent, useState } from 'react';
import { LIMITS } from '#core/character/limits.ts';
import { formatNumber } from '#core/rules/format.ts';
import { useRules } from '#documents/screens/use-rules.ts';
import { Citation } from '#sheet/screens/citation.tsx';
import { FARTHEST, type Journey } from '#systems/machines/schema/ship.ts';
import { formatDuration, journey } from '#systems/machines/ship/journey.ts';
import type { ShipSheet } from '#systems/machines/ship/sheet.ts';
import { Button } from '#ui/button.tsx';
import { parseDecimal } from '#ui/parse-decimal.ts';
import { Select } from '#ui/select.tsx';
import { Stepper } from '#ui/stepper.tsx';
import { TextField } from '#ui/text-field.tsx';

interface JourneyFormProps {
  ship: ShipSheet;
  /** The journey that is being changed, if not a new one. */
  kept?: Journey;
  /** Without it the form only tells the time, as on a shared sheet. */
  onKeep?: (journey: Journey) => void;
  onCancel: () => void;
}

function faultIn(lightYears: number | undefined): string | undefined {
  if (lightYears === undefined) return 'Type a distance, such as 4.367 or 1,500.';
  return lightYears > FARTHEST ? `The farthest is ${formatNumber(FARTHEST)}.` : undefined;
}

export function JourneyForm({ ship, kept, onKeep, onCancel }: JourneyFormProps): ReactElement {
  const rules = useRules();
  const [name, setName] = useState(kept?.name ?? '');
  const [distance, setDistance] = useState(String(kept?.lightYears ?? 10));
  const [wells, setWells] = useState(kept?.wells ?? {});
  const lightYears = parseDecimal(distance);
  const fault = faultIn(lightYears);
  const time = fault ? undefined : journey(rules, ship, lightYears!, wells);
  const kinds = rules.starships.wells;
  const cross = (id: string, count: number): void => setWells({ ...wells, [id]: count });

  function keep(event: SyntheticEvent): void {
    event.preventDefault();
    const crossed = Object.fromEntries(Object.entries(wells).filter(([, count]) => count > 0));
    if (!fault) onKeep?.({ name: name.trim(), lightYears, wells: crossed });
  }
  return (
    <form className="grid gap-x-6 gap-y-3 pb-1 @2xl:grid-cols-2 print:hidden" onSubmit={keep}>
      <div className="space-y-2">
        {onKeep && (
          <TextField
            label="Name of the journey"
            placeholder="From where, to where"
            maxLength={LIMITS.lineLength}
            ref={kept && focus}
            value={name}
            onChange={({ target }) => setName(target.value)}
          />
        )}
        <div className="grid grid-cols-[8rem_minmax(0,1fr)] items-start gap-2">
          <TextField
            label="Light years"
            inputMode="decimal"
            maxLength={24}
            value={distance}
            error={fault}
            onChange={({ target }) => setDistance(target.value)}
          />
          <Select
            label="Add a gravity well"
            placeholder="Choose…"
            value=""
            options={kinds.map(({ id, name: well, radius }) => ({ value: id, label: `${well} · ${radius}` }))}
            onChange={({ target: { value } }) => cross(value, (wells[value] ?? 0) + 1)}
          />
        </div>
        {kinds
          .filter(({ id }) => id in wells)
          .map(({ id, name: well }) => (
            <div key={id} className="flex items-center justify-between gap-2">
              {well}
              <Stepper size="sm" label={well} value={wells[id]!} onChange={(count) => cross(id, count)} />
            </div>
          ))}
      </div>
      <div className="flex flex-col rounded-lg bg-raised px-3 py-2">
        <output aria-label="Journey time" className="block font-display text-2xl font-semibold first-letter:uppercase">
          {time ? formatDuration(time.total) : '–'}
        </output>
        {ship.sublight.total === 0 && <p className="text-xs text-muted">Without an engine, this ship goes nowhere.</p>}
        {time?.lines.map(({ label, detail, amount, page, ruling }) => (
          <p key={label} className="flex justify-between gap-3 py-0.5 text-xs">
            <span>
              {label} <span className="text-muted">{detail}</span> <Citation page={page} ruling={ruling} />
            </span>
            <b className="font-semibold whitespace-nowrap">{formatDuration(amount)}</b>
          </p>
        ))}
        {onKeep && (
          <div className="mt-auto flex justify-end gap-2 pt-2 pb-1">
            {kept && <Button onClick={onCancel}>Cancel</Button>}
            <Button type="submit" variant="primary" aria-disabled={!!fault}>
              {kept ? 'Save the journey' : 'Keep this journey'}
            </Button>
          </div>
        )}
      </div>
    </form>
  );
}

function focus(box: HTMLInputElement | null): void {
  box?.focus();
}
