import { Check, Copy } from 'lucide-react';
import { type ReactElement, useId } from 'react';
import { Locks } from '#builder/screens/kit/locks.tsx';
import { OfferButton } from '#builder/screens/kit/offer-button.tsx';
import { setAt } from '#builder/screens/kit/preview/pointing.ts';
import { ProblemsAt } from '#builder/screens/kit/problems-at.tsx';
import { RefundButton } from '#builder/screens/kit/refund-button.tsx';
import { writing } from '#core/advice/edit.ts';
import type { Path } from '#core/character/schema.ts';
import { formatCredits } from '#core/rules/format.ts';
import { valueName } from '#core/rules/lookups.ts';
import { Citation } from '#sheet/screens/citation.tsx';
import { Explained } from '#sheet/screens/explained.tsx';
import { deviceCard, makingFigures } from '#systems/technomancy/devices/cards.ts';
import { techPointsOf, totalPriceOf } from '#systems/technomancy/devices/costs.ts';
import { finishLocks } from '#systems/technomancy/devices/faults.ts';
import { type Plan, planOf } from '#systems/technomancy/devices/plan.ts';
import type { Device } from '#systems/technomancy/devices/schema.ts';
import { dataOf } from '#systems/technomancy/schema.ts';
import { BESIDE_FIGURES, CardView, Figures, TextAt, useTechnomancer } from '#systems/technomancy/screens/parts.tsx';
import { IconButton } from '#ui/icon-button.tsx';
import { Notice } from '#ui/notice.tsx';
import { placeOf } from '#ui/reveal.ts';
import { Segmented } from '#ui/segmented.tsx';
import { optionsFrom } from '#ui/select.tsx';
import { EffectFields } from './effect-fields.tsx';
import { type Editing, PartFields } from './part-fields.tsx';

/** What it comes to, in view while the form scrolls. */
function Totals({ plan }: { plan: Plan }): ReactElement {
  const [price, points] = [totalPriceOf(useTechnomancer(), plan), techPointsOf(plan)];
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

function Finish({ plan, path }: Editing): ReactElement {
  const [id, user] = [useId(), useTechnomancer()];
  const { finished } = plan.device;
  const locks = finished ? [] : finishLocks(user, plan);
  const label = finished ? `Make ${plan.name} a draft` : `Finish ${plan.name}`;
  const option = writing(label, [...path, 'finished'], finished ? undefined : true);
  return (
    <div className="space-y-2 border-t pt-3">
      <OfferButton variant={finished ? 'outline' : 'primary'} option={option} locks={locks} aria-describedby={id}>
        {!finished && <Check />} {finished ? 'Back to a draft' : 'Mark as finished'}
      </OfferButton>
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
  const user = useTechnomancer();
  const { rules } = user;
  const plan = planOf(rules, device);
  const name = plan?.name ?? 'Unknown device';

  return (
    <div className={BESIDE_FIGURES}>
      <div role="group" aria-label="Design" className="panel @container min-w-0 space-y-3.5 p-3.5" {...placeOf(path)}>
        <div className="flex items-end gap-1" {...placeOf([...path, 'name'])}>
          <TextAt
            label="Device name"
            className="mr-1 flex-1"
            placeholder={plan?.mode.name}
            path={[...path, 'name']}
            undo="Rename a device"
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
            options={optionsFrom(dataOf(rules).designs.modes)}
            onChange={(id) => setAt(`Change how ${name} is made`, [...path, 'id'], id)}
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
            <Totals plan={plan} />
            <EffectFields plan={plan} path={path} />
            <PartFields plan={plan} path={path} />
            <Finish plan={plan} path={path} />
          </>
        )}
      </div>
      {plan && (
        <div className="min-w-0 space-y-3">
          <CardView item={deviceCard(user, plan)} />
          <div role="group" aria-label="Making it" className="panel space-y-2 p-3.5">
            <p className="flex items-baseline gap-2">
              <b className="font-display text-base font-semibold">Making it</b>
              <Citation rulings={['T13', 'T14', 'T57', 'T58']} />
            </p>
            <Figures of="Making it" figures={makingFigures(user, plan)} />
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
