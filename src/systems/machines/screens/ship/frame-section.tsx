import { type ReactElement, useId, useMemo, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { Locks } from '#builder/screens/kit/locks.tsx';
import { previewing, useTaking } from '#builder/screens/kit/preview/pointing.ts';
import { PreviewButton } from '#builder/screens/kit/preview/preview-button.tsx';
import { ProblemsAt } from '#builder/screens/kit/problems-at.tsx';
import { Section } from '#builder/screens/kit/section.tsx';
import { writing } from '#core/advice/edit.ts';
import { formatCredits, formatNumber } from '#core/rules/format.ts';
import { useRules } from '#documents/screens/use-rules.ts';
import { Citation } from '#sheet/screens/citation.tsx';
import { Price } from '#sheet/screens/price.tsx';
import { change } from '#systems/machines/screens/viewed-machine.ts';
import { tradeableLift } from '#systems/machines/ship/hull.ts';
import type { ShipOffer } from '#systems/machines/ship/offers.ts';
import { Button } from '#ui/button.tsx';
import { classes } from '#ui/classes.ts';
import { NumberField } from '#ui/number-field.tsx';
import { OfferSelect } from '#systems/machines/screens/offer-select.tsx';
import { placeOf } from '#ui/reveal.ts';
import { CountField } from './count-field.tsx';
import { QualitySelect } from './quality-select.tsx';
import { barsOf, optionOf, useYard } from './yard.ts';

const WIDE = '@max-2xl:hidden';
const FIGURES = { manoeuvre: 'Manoeuvre', mass: 'Mass', life: 'Life', armour: 'AT' } as const;
const KEYS = Object.keys(FIGURES) as (keyof typeof FIGURES)[];

function FrameRow({ offer, onChosen }: { offer: ShipOffer<'ship-frame'>; onChosen: () => void }): ReactElement {
  const { take } = useTaking();
  const { entry, sheet } = offer;
  const isChosen = useYard().ship.frame?.id === entry.id;
  const bars = barsOf(offer);
  const option = optionOf(`Choose the ${entry.name}`, offer);
  const id = useId();
  function choose(): void {
    if (bars.length > 0) return;
    if (!isChosen) take(option);
    onChosen();
  }
  return (
    <tr
      className={classes(
        'relative border-t *:px-2 *:py-1.5',
        isChosen ? 'bg-accent-soft' : 'hover:bg-raised',
        bars.length > 0 && 'text-muted',
      )}
    >
      <th scope="row" className="pl-3.5! text-left font-normal normal-nums">
        <button
          type="button"
          aria-pressed={isChosen}
          aria-disabled={bars.length > 0}
          aria-describedby={id}
          onClick={choose}
          {...previewing(isChosen ? undefined : option)}
          className="mr-2 text-left font-semibold after:absolute after:inset-0"
        >
          {entry.name}
        </button>
        <span className="text-xs whitespace-nowrap text-accent">{sheet.frame!.size.name}</span>
        <div id={id} className="text-xs text-muted">
          <p className={WIDE}>{entry.summary}</p>
          <p className="@2xl:hidden">
            {KEYS.map((key) => `${FIGURES[key]} ${formatNumber(sheet[key].total)}`).join(' · ')}
          </p>
          {sheet.slots.left < 0 && (
            <p className="text-warn">Your modules would overfill it by {formatNumber(-sheet.slots.left)}.</p>
          )}
          <Locks locks={bars} />
        </div>
        {!isChosen && <PreviewButton name={entry.name} options={[option]} />}
      </th>
      <td className="font-display text-base font-semibold">{formatNumber(sheet.slots.total)}</td>
      {KEYS.map((key) => (
        <td key={key} className={WIDE}>
          {formatNumber(sheet[key].total)}
        </td>
      ))}
      <td className="pr-3.5! whitespace-nowrap">{formatCredits(sheet.frame!.price.total)}</td>
    </tr>
  );
}

/** Every frame, with the numbers that this ship would have in it. */
function FrameTable({ onChosen }: { onChosen: () => void }): ReactElement {
  const { offers } = useYard();
  const frames = useMemo(() => offers.frames(), [offers]);
  return (
    <div className="panel overflow-hidden">
      <table aria-label="Frames" className="w-full text-right text-[0.8125rem]">
        <thead className="text-xs text-muted">
          <tr className="*:p-2 *:font-medium">
            <th scope="col" className="pl-3.5! text-left">
              Frame
            </th>
            <th scope="col">Slots</th>
            {KEYS.map((key) => (
              <th key={key} scope="col" className={WIDE}>
                {FIGURES[key]}
              </th>
            ))}
            <th scope="col" className="pr-3.5!">
              Price
            </th>
          </tr>
        </thead>
        <tbody>
          {frames.map((offer) => (
            <FrameRow key={offer.entry.id} offer={offer} onChosen={onChosen} />
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Payment(): ReactElement {
  const { ship, choices } = useYard();
  const { paid } = choices;
  const path = [...ship.path, 'paid'];
  const deals = [
    { id: 'bought', name: 'Bought', option: writing('Pay the ship’s full price', path, undefined) },
    { id: 'gift', name: 'A gift or a deal', option: writing('Make the ship a gift', path, 0) },
  ];
  const pay = (amount: number): void => change('Change what the ship cost', path, amount);
  return (
    <div className="flex flex-wrap gap-x-3 gap-y-2" {...placeOf(path)}>
      <OfferSelect label="Payment" className="w-40" value={paid === undefined ? 'bought' : 'gift'} choices={deals} />
      {paid !== undefined && (
        <NumberField label="Credits paid" className="w-32" value={paid} onChange={(amount = 0) => pay(amount)} />
      )}
    </div>
  );
}

export function FrameSection(): ReactElement {
  const rules = useRules();
  const { ship, choices } = useYard();
  const { frame, path } = ship;
  const [isOpen, setOpen] = useState(false);
  const toggle = useRef<HTMLButtonElement>(null);

  function fold(): void {
    // The chosen row is about to go, and the button that takes its focus may not be there yet.
    flushSync(() => setOpen(false));
    toggle.current?.focus();
  }
  return (
    <Section title="Frame" note="Each grade of quality adds manoeuvre, mass and half the slots again.">
      <div className="panel space-y-2.5 p-3.5">
        {frame && (
          <div className="flex items-start justify-between gap-3" {...placeOf([...path, 'frame'])}>
            <div>
              <div className="flex flex-wrap items-baseline gap-x-2.5">
                <h3 className="font-display text-lg/6 font-semibold">{ship.title}</h3>
                <span className="text-xs text-accent">{frame.size.name}</span>
                <Price price={frame.price} />
                <Citation page={frame.page} />
              </div>
              <p className="text-xs text-muted">{frame.summary}</p>
            </div>
            <Button ref={toggle} size="sm" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
              Change frame
            </Button>
          </div>
        )}
        <div className="flex flex-wrap items-start gap-x-3 gap-y-2">
          <QualitySelect name="the frame" path={path} />
          <Payment />
          {frame && (
            <CountField
              label="Cargo lift given up for slots"
              path={[...path, 'liftTraded']}
              usual={0}
              max={tradeableLift(rules, choices)}
              maxReason={`Lift Value cannot fall below ${rules.starships.leastLift}.`}
              note={`Cargo: ${ship.cargo}`}
            />
          )}
        </div>
        {['frame', 'quality', 'paid', 'liftTraded'].map((key) => (
          <ProblemsAt key={key} path={[...path, key]} />
        ))}
      </div>
      {(isOpen || !frame) && (
        <div {...placeOf([...path, 'frame'])}>
          <FrameTable onChosen={fold} />
        </div>
      )}
    </Section>
  );
}
