import { type ReactElement, useState } from 'react';
import { Fold } from '#play/screens/attack/fold.tsx';
import { Card } from '#sheet/screens/card.tsx';
import { entryName } from '#core/rules/lookups.ts';
import { Button } from '#ui/button.tsx';
import { Meter } from '#ui/meter.tsx';
import { Select } from '#ui/select.tsx';
import { Switch } from '#ui/switch.tsx';
import { useKeptFocus } from '#ui/use-kept-focus.ts';
import { useHasFile } from '#documents/screens/open-character.ts';
import { NotWorn } from '#systems/sci-fi-additions/kit/screens/not-worn.tsx';
import { Figures, type InPlay } from '#systems/sci-fi-additions/screens/parts.tsx';
import { roundsFigure, timeText } from '#systems/sci-fi-additions/bridge.ts';
import { NONE, spareSuits, suitOn } from '#systems/sci-fi-additions/exposure/protection.ts';
import { airOf, breachOf } from '#systems/sci-fi-additions/exposure/vacuum.ts';
import { sciFi } from '#systems/sci-fi-additions/commands.ts';
import { Notice } from '#ui/notice.tsx';
import { NumberField } from '#ui/number-field.tsx';
import { HIGHEST_TARGET } from '#systems/sci-fi-additions/exposure/rolls.ts';
import { distanceFigure } from '#systems/bridge/figures.ts';
import { FortitudeRoll, type OnRoll, RisingRolls } from './fortitude-roll.tsx';
import { ZoneFields } from './zone-fields.tsx';

function Decompression({ fighter }: InPlay): ReactElement {
  const usual = fighter.data.exposure.decompression.target;
  const [width, setWidth] = useState<number>();
  const [distance, setDistance] = useState<number>();
  const [typed, setTarget] = useState<number>();
  const target = typed ?? usual;
  const breach = width ? breachOf(fighter, width, distance ?? 0) : undefined;
  const roll: OnRoll = (game, faces) => fighter.send(sciFi.rollDecompression(target, game, faces));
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
      {breach && <Figures of="The breach" figures={[distanceFigure('radius', 'It reaches', breach.radius)]} />}
      {breach?.spared && <Notice tone="good">{breach.spared} There is no roll.</Notice>}
      {breach && !breach.spared && (
        <>
          <p className="text-xs text-warn">You are within its reach. A failure costs 1 VIT and a minor wound.</p>
          <FortitudeRoll fighter={fighter} name="Decompression" target={target} onRoll={roll} />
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
        <Button aria-disabled={left === full} onClick={() => left < full && fighter.send(sciFi.refillAir())}>
          Refill
        </Button>
      </div>
      <Meter value={left} max={full} tone={left * 4 <= full ? 'bad' : 'accent'} />
      {left > 0 && fighter.state.vacuum && (
        <Figures of="Air" figures={[roundsFigure(fighter.rules, 'air', 'Runs out in', left)]} />
      )}
    </div>
  );
}

export function VacuumCard({ fighter }: InPlay): ReactElement {
  const { rules, data, profile, state, send } = fighter;
  const { vacuum, suit = '' } = state;
  const spares = suit || suitOn(fighter) ? [] : spareSuits(fighter);
  const keptFocus = useKeptFocus(spares.length);
  const suits = [
    { value: '', label: `As worn: ${profile.suit?.name ?? 'no sealed suit'}` },
    ...data.kit.suits.map(({ id }) => ({ value: id, label: entryName(rules, id) })),
    { value: NONE, label: 'None, or a torn one' },
  ];
  const hasFile = useHasFile();
  return (
    <Card title="Vacuum" rulings={['S3', 'S4', 'S7', 'S42']}>
      <div className="space-y-2.5" {...keptFocus}>
        <Switch label="In a vacuum" checked={!!vacuum} onChange={(isIn) => send(sciFi.setVacuum(isIn))} />
        <Select
          label="Suit"
          options={suits}
          value={suit}
          onChange={({ target }) =>
            send(sciFi.changeSuit(target.value), `Suit · ${suits[target.selectedIndex]?.label}`)
          }
        />
        {hasFile && spares.map((spare) => <NotWorn key={spare.uid} suit={spare} />)}
        <Air fighter={fighter} />
        <RisingRolls fighter={fighter} peril="asphyxiating" />
        {vacuum && !suitOn(fighter)?.warm && (
          <div role="group" aria-label="The cold" className="space-y-1 rounded-xl bg-raised px-3 py-2.5">
            <b className="block font-semibold">The cold</b>
            <ZoneFields fighter={fighter} place="vacuum" zone={vacuum} name="The vacuum’s cold" />
          </div>
        )}
      </div>
      <Fold title="Sudden decompression">
        <Decompression fighter={fighter} />
      </Fold>
    </Card>
  );
}
