import { type ReactElement, useState } from 'react';
import { Notice } from '#ui/notice.tsx';
import { NumberField } from '#ui/number-field.tsx';
import { Figures, type InPlay } from '#systems/sci-fi-additions/screens/parts.tsx';
import { HIGHEST_TARGET } from '#systems/sci-fi-additions/exposure/rolls.ts';
import { breachOf } from '#systems/sci-fi-additions/exposure/vacuum.ts';
import { sciFi } from '#systems/sci-fi-additions/commands.ts';
import { distanceFigure } from '#systems/bridge/figures.ts';
import { FortitudeRoll, type OnRoll } from './fortitude-roll.tsx';

export function Decompression({ fighter }: InPlay): ReactElement {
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
