import type { ReactElement } from 'react';
import { toggleAt } from '#core/character/edits.ts';
import { placeOf } from '#ui/reveal.ts';
import { ProblemsAt } from '#builder/screens/kit/problems-at.tsx';
import { signed } from '#core/rules/format.ts';
import { edit } from '#documents/screens/open-character.ts';
import { Select } from '#ui/select.tsx';
import { Stepper } from '#ui/stepper.tsx';
import { Switch } from '#ui/switch.tsx';
import { dataOf } from '#systems/technomancy/schema.ts';
import { assistantsOf, quantityOf, weeksOf } from '#systems/technomancy/devices/costs.ts';
import { countsUses, PART_NAMES } from '#systems/technomancy/devices/plan.ts';
import { PARTS } from '#systems/technomancy/devices/schema.ts';
import { change, type Editing } from './editing.ts';
import { useBuilder } from './use-builder.ts';

function priced({ name, levels }: { name: string; levels: number }): string {
  return levels === 0 ? name : `${name} (${signed(levels)})`;
}

interface CountProps {
  label: string;
  value: number;
  min: number;
  onChange: (value: number) => void;
}

function Count(props: CountProps): ReactElement {
  return (
    <div className="space-y-1.5">
      <p aria-hidden className="text-xs font-medium text-muted">
        {props.label}
      </p>
      <Stepper {...props} />
    </div>
  );
}

/** Only what matters to the design's effects is asked. */
export function PartFields({ device, plan, path }: Editing): ReactElement {
  const builder = useBuilder();
  const { designs } = dataOf(builder.rules);
  const { feed } = plan.parts;
  return (
    <div className="space-y-2.5">
      <h3 className="eyebrow">Build</h3>
      <div className="grid gap-x-3 gap-y-2.5 @sm:grid-cols-2">
        {PARTS.filter((part) => plan.parts[part]).map((part) => {
          const [rows, at] = [designs.parts[part], [...path, part]];
          return (
            <div key={part} className="min-w-0 space-y-1" {...placeOf(at)}>
              <Select
                label={PART_NAMES[part]}
                hint={part === 'size' && plan.parts.size?.summary}
                value={plan.parts[part]?.id}
                options={rows.map((row) => ({ value: row.id, label: priced(row) }))}
                onChange={({ target }) =>
                  change(
                    `Change the ${PART_NAMES[part].toLowerCase()}`,
                    at,
                    rows.find(({ id, usual }) => id === target.value && !usual)?.id,
                  )
                }
              />
              <ProblemsAt path={at} />
            </div>
          );
        })}
      </div>
      <div className="grid gap-x-3 text-sm @sm:grid-cols-2" {...placeOf([...path, 'fire'])}>
        {feed?.holds === 'magazine' &&
          designs.fire.map((row) => (
            <Switch
              key={row.id}
              label={priced(row)}
              checked={plan.fire.includes(row)}
              onChange={() => edit('Change the rate of fire', (draft) => toggleAt(draft, [...path, 'fire'], row.id))}
            />
          ))}
        <Switch
          label={priced({ name: 'External power', levels: designs.externalPower })}
          checked={!!device.externalPower}
          onChange={(on) => change('Change the power supply', [...path, 'externalPower'], on || undefined)}
        />
      </div>
      <ProblemsAt path={[...path, 'fire']} deep />
      <div className="flex flex-wrap gap-x-4 gap-y-2.5">
        {countsUses(feed) && (
          <Count
            label="Uses"
            min={1}
            value={device.uses ?? plan.uses ?? 1}
            onChange={(uses) => change('Change the uses', [...path, 'uses'], uses, true)}
          />
        )}
        <Count
          label="Extra copies"
          min={0}
          value={quantityOf(device) - 1}
          onChange={(copies) => change('Change the copies', [...path, 'copies'], copies || undefined, true)}
        />
        {assistantsOf(builder, plan).length > 0 && (
          <Count
            label="Weeks of paid help"
            min={0}
            value={weeksOf(builder, plan, device)}
            onChange={(weeks) => change('Change the weeks of help', [...path, 'weeks'], weeks, true)}
          />
        )}
      </div>
    </div>
  );
}
