import { type ReactElement, useState } from 'react';
import { Citation } from '../../../../components/citation.tsx';
import { Fold } from '../../../../components/play/attack/fold.tsx';
import { Card } from '../../../../components/sheet/card.tsx';
import { distanceFigure } from '../../../../engine/optional/bridge.ts';
import { entryName } from '../../../../rules/lookups.ts';
import { dice } from '../../../../store/dice.ts';
import { Button } from '../../../../ui/button.tsx';
import { Meter } from '../../../../ui/meter.tsx';
import { Notice } from '../../../../ui/notice.tsx';
import { NumberField } from '../../../../ui/number-field.tsx';
import { Select } from '../../../../ui/select.tsx';
import { Switch } from '../../../../ui/switch.tsx';
import { profileOf } from '../../kit/profile.ts';
import { act, Figures, type InPlay } from '../../kit/screens/parts.tsx';
import { roundsFigure, timeText } from '../../kit/units.ts';
import { dataOf } from '../../schema.ts';
import { stateOf } from '../../stored.ts';
import { NONE, suitOn, vacuumProtection } from '../protection.ts';
import { HIGHEST_TARGET, type Result, rollFortitude } from '../rolls.ts';
import { airOf, breachOf, changeSuit, enterVacuum, leaveVacuum, refillAir, sufferDecompression } from '../vacuum.ts';
import { FortitudeRoll, RisingRolls, verdictOf } from './fortitude-roll.tsx';
import { ZoneFields } from './zone-fields.tsx';

function Decompression({ fighter }: InPlay): ReactElement {
  const usual = dataOf(fighter.rules).exposure.decompression.target;
  const [width, setWidth] = useState<number>();
  const [distance, setDistance] = useState<number>();
  const [typed, setTarget] = useState<number>();
  const target = typed ?? usual;
  const breach = width ? breachOf(fighter, width, distance ?? 0) : undefined;
  function record(result: Result): void {
    const what = `Decompression roll ${verdictOf(result)}`;
    act(fighter, what, (draft) => (result.passed ? [] : sufferDecompression(fighter, draft)));
  }
  return (
    <div className="space-y-2.5">
      <div className="grid grid-cols-3 items-start gap-2">
        <NumberField label="Width, ft" max={9999} value={width} onChange={setWidth} />
        <NumberField label="Distance, ft" placeholder="0" max={99_999} value={distance} onChange={setDistance} />
        <NumberField
          label="Target"
          placeholder={String(usual)}
          max={HIGHEST_TARGET}
          value={typed}
          onChange={setTarget}
        />
      </div>
      {!breach && <p className="text-xs text-muted">Say how wide the breach is, and how far you are from it.</p>}
      {breach && <Figures of="The breach" figures={[distanceFigure('It reaches', breach.radius)]} />}
      {breach?.spared && <Notice tone="good">{breach.spared} There is no roll.</Notice>}
      {breach && !breach.spared && (
        <>
          <p className="text-xs text-warn">You are within its reach. A failure costs 1 VIT and a minor wound.</p>
          <FortitudeRoll
            fighter={fighter}
            name="Decompression"
            target={target}
            onRoll={(game) => record(rollFortitude(fighter, target, game, dice))}
            onResult={record}
          />
        </>
      )}
    </div>
  );
}

function Air({ fighter }: InPlay): ReactElement | undefined {
  const { left, full } = airOf(fighter);
  if (full === 0) return undefined;
  return (
    <div className="space-y-1.5">
      <div className="flex items-center gap-2">
        <p className="min-w-0 flex-1">
          <span className="block text-xs font-medium text-muted">Air</span>
          <b className="font-display text-2xl/7 font-semibold">{left > 0 ? timeText(left) : 'None'}</b>
          <span className="whitespace-nowrap text-muted"> / {timeText(full)}</span>
        </p>
        <Button aria-disabled={left === full} onClick={() => left < full && fighter.change(refillAir, 'Air refilled')}>
          Refill
        </Button>
      </div>
      <Meter value={left} max={full} tone={left * 4 <= full ? 'bad' : 'accent'} />
      {left > 0 && stateOf(fighter.vitals).vacuum && (
        <Figures of="Air" figures={[roundsFigure(fighter.rules, 'Runs out in', left)]} />
      )}
    </div>
  );
}

export function VacuumCard({ fighter }: InPlay): ReactElement {
  const { rules, sheet, vitals, change } = fighter;
  const { vacuum, suit = '' } = stateOf(vitals);
  const suits = [
    { value: '', label: `As worn: ${profileOf(sheet).suit?.name ?? 'no sealed suit'}` },
    ...dataOf(rules).kit.suits.map(({ id }) => ({ value: id, label: entryName(rules, id) })),
    { value: NONE, label: 'None, or a torn one' },
  ];
  return (
    <Card title="Vacuum" note={<Citation rulings={['S3', 'S4', 'S7', 'S42']} />}>
      <div className="space-y-2.5">
        <Switch
          label="In a vacuum"
          checked={!!vacuum}
          onChange={(isIn) =>
            change(
              (draft) => (isIn ? enterVacuum(rules, draft) : leaveVacuum(draft)),
              isIn ? 'Into a vacuum' : 'Back in air',
            )
          }
        />
        <Select
          label="Suit"
          options={suits}
          value={suit}
          onChange={({ target: { value, selectedIndex } }) =>
            change((draft) => changeSuit(draft, value || undefined), `Suit · ${suits[selectedIndex]?.label}`)
          }
        />
        <Air fighter={fighter} />
        <RisingRolls fighter={fighter} peril="asphyxiating" />
        {vacuum && !suitOn(fighter)?.warm && (
          <div role="group" aria-label="The cold" className="space-y-1 rounded-xl bg-raised px-3 py-2.5">
            <b className="block font-semibold">The cold</b>
            <ZoneFields
              fighter={fighter}
              name="The vacuum’s cold"
              zone={vacuum}
              protection={vacuumProtection(fighter, vacuum)}
              within={(state) => state.vacuum}
            />
          </div>
        )}
      </div>
      <Fold title="Sudden decompression">
        <Decompression fighter={fighter} />
      </Fold>
    </Card>
  );
}
