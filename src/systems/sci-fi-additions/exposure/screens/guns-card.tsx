import type { ReactElement } from 'react';
import { Card } from '#sheet/screens/card.tsx';
import { counted } from '#core/rules/format.ts';
import { Button } from '#ui/button.tsx';
import { Switch } from '#ui/switch.tsx';
import { Figures, type InPlay } from '#systems/sci-fi-additions/screens/parts.tsx';
import { type Gun, gunsOf } from '#systems/sci-fi-additions/exposure/guns.ts';
import { sciFi } from '#systems/sci-fi-additions/commands.ts';
import { distanceFigure } from '#systems/bridge/figures.ts';

function GunRow({ fighter, gun }: InPlay & { gun: Gun }): ReactElement {
  const { weapon, isAutomatic, isSpaceWorthy, isWarped, heat } = gun;
  const { warpAfter } = fighter.data.exposure.guns;
  const { heatRule, zeroGravity, vacuum } = fighter.state;
  const heated = vacuum ? `Heat ${heat} of ${counted(warpAfter, 'round')}` : 'Cool while in air';
  const facts = [
    zeroGravity && (isAutomatic ? 'Pushes you back' : 'No drift'),
    heatRule && !isWarped && (isSpaceWorthy ? 'Space-worthy' : heated),
  ];
  return (
    <li className="flex items-center gap-2 py-1.5">
      <p className="min-w-0 flex-1 wrap-anywhere">
        {weapon.name} {isWarped && <b className="font-semibold text-bad">Warped</b>}
        <span className="block text-xs text-muted">{facts.filter(Boolean).join(' · ')}</span>
      </p>
      <Button
        size="sm"
        aria-label={`Fired ${weapon.name}`}
        aria-disabled={isWarped}
        onClick={() => !isWarped && fighter.send(sciFi.fire(weapon.key, isAutomatic), `${weapon.name} fired`)}
      >
        Fired
      </Button>
    </li>
  );
}

export function GunsCard({ fighter }: InPlay): ReactElement {
  const { data, state, send } = fighter;
  const { zeroGravity = false, heatRule = false, drifting, drifted = 0 } = state;
  const guns = gunsOf(fighter);
  const setHeatRule = (isOn: boolean): void =>
    send(sciFi.setOption('heatRule', isOn), `The heat rule is ${isOn ? 'on' : 'off'}`);
  return (
    <Card title="Guns in space" rulings={['S9', 'S46']}>
      <div className="flex flex-wrap gap-x-6">
        <Switch label="Zero gravity" checked={zeroGravity} onChange={(isOn) => send(sciFi.setZeroGravity(isOn))} />
        <Switch label="Optional heat rule" checked={heatRule} onChange={setHeatRule} />
      </div>
      {drifting && (
        <div className="my-1.5 space-y-2 rounded-xl bg-raised p-3">
          <b className="block font-semibold text-warn">You are drifting away from your target</b>
          <Figures
            of="Drift"
            figures={[
              distanceFigure('each-round', 'Each round', data.exposure.guns.driftFeet),
              distanceFigure('so-far', 'So far', drifted),
            ]}
          />
          <Button className="w-full" onClick={() => send(sciFi.steady())}>
            Steady yourself
          </Button>
        </div>
      )}
      {(zeroGravity || heatRule) && (
        <>
          <ul className="divide-y divide-line/60 empty:hidden">
            {guns.map((gun) => (
              <GunRow key={gun.weapon.key} fighter={fighter} gun={gun} />
            ))}
          </ul>
          <p className="pt-1 text-xs text-muted">
            {guns.length > 0
              ? 'An attack that you apply counts by itself. Press Fired for one that you roll at the table.'
              : 'You carry no ballistic gun.'}
          </p>
        </>
      )}
    </Card>
  );
}
