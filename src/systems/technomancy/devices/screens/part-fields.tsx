import type { ComponentProps, ReactElement } from 'react';
import { setAt, typeAt } from '#builder/screens/kit/preview/pointing.ts';
import { ProblemsAt } from '#builder/screens/kit/problems-at.tsx';
import { toggleAt } from '#core/character/edits.ts';
import type { Path } from '#core/character/schema.ts';
import { signed } from '#core/rules/format.ts';
import { withId } from '#core/rules/lookups.ts';
import { edit } from '#documents/screens/open-character.ts';
import { assistantsOf, weeksOf } from '#systems/technomancy/devices/costs.ts';
import { countsUses, PART_NAMES, type Plan } from '#systems/technomancy/devices/plan.ts';
import { PARTS } from '#systems/technomancy/devices/schema.ts';
import { dataOf } from '#systems/technomancy/schema.ts';
import { useTechnomancer } from '#systems/technomancy/screens/parts.tsx';
import { placeOf } from '#ui/reveal.ts';
import { Select } from '#ui/select.tsx';
import { Stepper } from '#ui/stepper.tsx';
import { Switch } from '#ui/switch.tsx';

/** The design that is open, and its place in the file. */
export interface Editing {
  plan: Plan;
  path: Path;
}

function priced({ name, levels }: { name: string; levels: number }): string {
  return levels === 0 ? name : `${name} (${signed(levels)})`;
}

function Count(props: ComponentProps<typeof Stepper>): ReactElement {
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
export function PartFields({ plan, path }: Editing): ReactElement {
  const { device } = plan;
  const user = useTechnomancer();
  const { designs } = dataOf(user.rules);
  const { feed } = plan.parts;
  return (
    <div className="space-y-2.5">
      <h3 className="eyebrow">Build</h3>
      <div className="grid gap-x-3 gap-y-2.5 @sm:grid-cols-2">
        {PARTS.filter((part) => plan.parts[part]).map((part) => {
          const [rows, at] = [designs.parts[part], [...path, part]];
          const choose = (id: string): void =>
            setAt(`Change the ${PART_NAMES[part].toLowerCase()}`, at, withId(rows, id)?.usual ? undefined : id);
          return (
            <div key={part} className="min-w-0 space-y-1" {...placeOf(at)}>
              <Select
                label={PART_NAMES[part]}
                hint={part === 'size' && plan.parts.size?.summary}
                value={plan.parts[part]?.id}
                options={rows.map((row) => ({ value: row.id, label: priced(row) }))}
                onChange={({ target }) => choose(target.value)}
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
          onChange={(on) => setAt('Change the power supply', [...path, 'externalPower'], on || undefined)}
        />
      </div>
      <ProblemsAt path={[...path, 'fire']} deep />
      <div className="flex flex-wrap gap-x-4 gap-y-2.5">
        {countsUses(feed) && (
          <Count
            label="Uses"
            min={1}
            value={device.uses ?? plan.uses ?? 1}
            onChange={(uses) => typeAt('Change the uses', [...path, 'uses'], uses)}
          />
        )}
        <Count
          label="Extra copies"
          min={0}
          value={plan.quantity - 1}
          onChange={(copies) => typeAt('Change the copies', [...path, 'copies'], copies || undefined)}
        />
        {assistantsOf(user, plan).length > 0 && (
          <Count
            label="Weeks of paid help"
            min={0}
            value={weeksOf(user, plan)}
            onChange={(weeks) => typeAt('Change the weeks of help', [...path, 'weeks'], weeks)}
          />
        )}
      </div>
    </div>
  );
}
