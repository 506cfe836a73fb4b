import { BatteryCharging, Wrench } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { LIMITS } from '#core/character/limits.ts';
import { counted, formatNumber } from '#core/rules/format.ts';
import type { LiveFighter } from '#play/live-fighter.ts';
import { cellsOf } from '#play/power.ts';
import { Pool } from '#play/screens/pool.tsx';
import { Card } from '#sheet/screens/card.tsx';
import {
  chargesIn,
  converterPlay,
  fillingOf,
  isDamaged,
  shockOf,
  type Source,
} from '#systems/technomancy/devices/charges.ts';
import type { Owned } from '#systems/technomancy/devices/converters.ts';
import { stateOf } from '#systems/technomancy/stored.ts';
import { Button } from '#ui/button.tsx';
import { IdSelect } from '#ui/id-select.tsx';
import { Notice } from '#ui/notice.tsx';
import { NumberField } from '#ui/number-field.tsx';

const SOURCES = [
  { id: 'outlet', name: 'An outlet', unit: 'hour', field: 'Hours' },
  { id: 'carried', name: 'My power cells', unit: 'cell charge', field: 'Cell charges' },
  { id: 'cells', name: 'Other cells', unit: 'cell charge', field: 'Cell charges' },
] as const;

type Props = Owned & { fighter: LiveFighter };

function Filling({ fighter, converter, name }: Props): ReactElement {
  const [source, setSource] = useState<Source>('outlet');
  const [amount, setAmount] = useState<number>();
  const { gained, taken } = fillingOf(fighter, converter, source, amount);
  const { unit, field } = SOURCES.find(({ id }) => id === source)!;
  const text = `${counted(gained, 'charge')} from ${counted(taken, unit)}`;
  const carried = source === 'carried' ? ` Your cells hold ${formatNumber(cellsOf(fighter).left)}.` : '';
  function onFill(): void {
    if (gained === 0) return;
    fighter.send(converterPlay.fill(converter.uid!, source, amount), `${name}: ${text}`);
    setAmount(undefined);
  }
  return (
    <div className="space-y-2 border-t pt-2">
      <div className="flex gap-1.5">
        <IdSelect label="Fill from" className="flex-1" among={SOURCES} value={source} onChange={setSource} />
        <NumberField
          label={field}
          placeholder="Until full"
          max={LIMITS.number}
          className="w-24"
          value={amount}
          onChange={setAmount}
        />
      </div>
      <div className="flex items-center gap-2.5">
        <Button size="sm" aria-label={`Fill ${name}`} aria-disabled={gained === 0} onClick={onFill}>
          <BatteryCharging /> Fill
        </Button>
        <p className="text-xs text-muted">
          {gained > 0 ? `Adds ${text}.` : 'Adds nothing.'}
          {carried}
        </p>
      </div>
    </div>
  );
}

export function ConverterInPlay(props: Props): ReactElement {
  const { fighter, converter, name } = props;
  const state = stateOf(fighter.vitals);
  const damaged = isDamaged(converter, state);
  const [total, shock] = [Math.max(0, converter.charges), shockOf(fighter, converter)];
  const hurt = shock > 0 ? `, and lose ${counted(shock, 'life point')}` : '';
  const note = damaged ? 'repaired' : `damaged${shock > 0 ? `, with a shock of ${counted(shock, 'life point')}` : ''}`;
  return (
    <Card title={name}>
      <div className="space-y-2.5">
        {damaged ? (
          <Notice tone="error" compact>
            Damaged and empty. Repair it before you fill it.
          </Notice>
        ) : (
          <>
            <Pool
              name="Charges"
              of={name}
              tone="violet"
              left={chargesIn(converter, state)}
              total={total}
              onChange={(move, line) => fighter.send(converterPlay.move(converter.uid!, move), line)}
            />
            <Filling {...props} />
          </>
        )}
        <Button
          size="sm"
          variant={damaged ? 'outline' : 'danger'}
          className="max-w-full whitespace-normal!"
          onClick={() => fighter.send(converterPlay.setDamaged(converter.uid!, !damaged), `${name}: ${note}`)}
        >
          {damaged && <Wrench />} {damaged ? 'Repair' : `Mark damaged${hurt}`}
        </Button>
      </div>
    </Card>
  );
}
