import { Check, Copy } from 'lucide-react';
import { type ReactElement, useId } from 'react';
import { writeAt } from '#core/character/edits.ts';
import { LIMITS } from '#core/character/limits.ts';
import type { Path } from '#core/character/schema.ts';
import { Citation } from '#sheet/screens/citation.tsx';
import { Explained } from '#sheet/screens/explained.tsx';
import { placeOf } from '#ui/reveal.ts';
import { FigureTable, ModuleCardView } from '#sheet/screens/module-card.tsx';
import { Locks } from '#builder/screens/kit/locks.tsx';
import { ProblemsAt } from '#builder/screens/kit/problems-at.tsx';
import { RefundButton } from '#builder/screens/kit/refund-button.tsx';
import { offering } from '#builder/screens/kit/preview/pointing.ts';
import { formatCredits } from '#core/rules/format.ts';
import { valueName } from '#core/rules/lookups.ts';
import { useSheet } from '#documents/screens/open-character.ts';
import { Button } from '#ui/button.tsx';
import { IconButton } from '#ui/icon-button.tsx';
import { Notice } from '#ui/notice.tsx';
import { Segmented } from '#ui/segmented.tsx';
import { TextField } from '#ui/text-field.tsx';
import { dataOf } from '#systems/technomancy/schema.ts';
import { deviceCard, makingFigures } from '#systems/technomancy/devices/cards.ts';
import { techPointsOf, totalPriceOf } from '#systems/technomancy/devices/costs.ts';
import { finishLocks } from '#systems/technomancy/devices/faults.ts';
import { type Plan, planOf } from '#systems/technomancy/devices/plan.ts';
import type { Device } from '#systems/technomancy/devices/schema.ts';
import { EffectFields } from './effect-fields.tsx';
import { PartFields } from './part-fields.tsx';
import { BESIDE_FIGURES, change, type Editing } from './editing.ts';
import { useBuilder } from './use-builder.ts';

/** What it comes to, in view while the form scrolls. */
function Totals({ device, plan }: { device: Device; plan: Plan }): ReactElement {
  const [price, points] = [totalPriceOf(useBuilder(), plan, device), techPointsOf(plan)];
  const totals = [
    { name: 'Level', value: plan.level },
    { name: 'Price', value: price, text: formatCredits(price.total) },
    ...(points ? [{ name: 'Tech points', value: points }] : []),
  ];
  return (
    <dl className="sticky top-14 z-10 -mx-3.5 flex flex-wrap gap-x-5 border-y bg-raised px-3.5 py-1.5 short:static">
      {totals.map(({ name, value, text }) => (
        <div key={name} className="flex min-w-0 items-baseline gap-1.5">
          <dt className="text-xs text-muted">{name}</dt>
          <dd className="font-display text-lg font-semibold wrap-anywhere">
            <Explained value={value}>{text}</Explained>
          </dd>
        </div>
      ))}
    </dl>
  );
}

function Finish({ device, plan, path }: Editing): ReactElement {
  const id = useId();
  const [builder, sheet] = [useBuilder(), useSheet()];
  const { finished } = device;
  const locks = finished ? [] : finishLocks(builder, sheet, plan, device);
  const label = finished ? `Make ${plan.name} a draft` : `Finish ${plan.name}`;
  return (
    <div className="space-y-2 border-t pt-3">
      <Button
        variant={finished ? 'outline' : 'primary'}
        aria-disabled={locks.length > 0}
        aria-describedby={id}
        {...offering(
          { label, recipe: (draft) => writeAt(draft, [...path, 'finished'], finished ? undefined : true) },
          locks.length > 0,
        )}
      >
        {!finished && <Check />} {finished ? 'Back to a draft' : 'Mark as finished'}
      </Button>
      {locks.length > 0 ? (
        <Locks id={id} locks={locks} />
      ) : (
        <p id={id} className="text-xs text-muted">
          {finished
            ? 'It is paid for and in your gear. Its cost follows any change.'
            : 'This pays for it and puts it in your gear.'}
        </p>
      )}
    </div>
  );
}

interface DesignerProps {
  device: Device;
  path: Path;
  onDuplicate: (device: Device) => void;
}

export function Designer({ device, path, onDuplicate }: DesignerProps): ReactElement {
  const builder = useBuilder();
  const { rules, system } = builder;
  const plan = planOf(rules, device);
  const name = plan?.name ?? 'Unknown device';
  const card = plan && deviceCard(builder, plan, device);
  return (
    <div className={BESIDE_FIGURES}>
      <div role="group" aria-label="Design" className="panel @container min-w-0 space-y-3.5 p-3.5" {...placeOf(path)}>
        <div className="flex items-end gap-1" {...placeOf([...path, 'name'])}>
          <TextField
            label="Device name"
            className="mr-1 flex-1"
            maxLength={LIMITS.lineLength}
            placeholder={plan?.mode.name}
            value={device.name ?? ''}
            onChange={({ target }) => change('Rename a device', [...path, 'name'], target.value, true)}
          />
          <IconButton label={`Duplicate ${name}`} onClick={() => onDuplicate(device)}>
            <Copy />
          </IconButton>
          <RefundButton name={name} path={path} />
        </div>
        <div className="space-y-1.5">
          <Segmented
            label="Mode"
            className="w-full"
            value={device.id}
            options={dataOf(rules).designs.modes.map((mode) => ({ value: mode.id, label: mode.name }))}
            onChange={(id) => change(`Change how ${name} is made`, [...path, 'id'], id)}
          />
          {plan ? (
            <p className="text-xs text-muted">{plan.mode.summary}</p>
          ) : (
            <Notice tone="hint" compact>
              Choose how this device is made.
            </Notice>
          )}
          <ProblemsAt path={path} />
        </div>
        {plan && (
          <>
            <Totals device={device} plan={plan} />
            <EffectFields device={device} plan={plan} path={path} />
            <PartFields device={device} plan={plan} path={path} />
            <Finish device={device} plan={plan} path={path} />
          </>
        )}
      </div>
      {plan && card && (
        <div className="min-w-0 space-y-3">
          <ModuleCardView card={card} system={system} />
          <div role="group" aria-label="Making it" className="panel space-y-2 p-3.5">
            <p className="flex items-baseline gap-2">
              <b className="font-display text-base font-semibold">Making it</b>
              <Citation rulings={['T13', 'T14', 'T57', 'T58']} />
            </p>
            <FigureTable of="Making it" system={system} figures={makingFigures(builder, plan, device)} />
            <p className="text-xs text-muted">
              The check is {valueName(rules, dataOf(rules).bridge.skills.invent)}.{' '}
              {plan.mode.research
                ? 'Research takes 12 quiet hours a day, and each day missed adds 1d3. Anyone with the skill can build from your plans.'
                : 'The GM makes it in secret, and you learn the result when you first use it.'}
            </p>
          </div>
        </div>
      )}
    </div>
  );
}
