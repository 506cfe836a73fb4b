import { Wrench, Zap } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { LIMITS } from '#core/character/limits.ts';
import { counted, formatNumber } from '#core/rules/format.ts';
import { dronePlay } from '#systems/technomancy/drones/commands.ts';
import { droneRules } from '#systems/technomancy/drones/drone.ts';
import type { LiveDrone } from '#systems/technomancy/drones/status.ts';
import { Button } from '#ui/button.tsx';
import { IdSelect } from '#ui/id-select.tsx';
import { Meter } from '#ui/meter.tsx';
import { NumberField } from '#ui/number-field.tsx';
import { Stepper } from '#ui/stepper.tsx';

const UNITS = [
  { id: 'bridged', name: 'life points' },
  { id: 'own', name: 'd20 hit points' },
];

const POOLS = { life: { label: 'Life', tone: 'good' }, shield: { label: 'Shield', tone: 'accent' } } as const;

function Bar({ pool, live }: { pool: keyof typeof POOLS; live: LiveDrone }): ReactElement {
  const { label, tone } = POOLS[pool];
  const { left, total, ownLeft, ownTotal } = live[pool];
  return (
    <div className="min-w-0 flex-1">
      <p className="text-xs font-medium text-muted">{label}</p>
      <p>
        <b className="font-display text-2xl/7 font-semibold">{formatNumber(left)}</b>
        <span className="text-muted"> / {formatNumber(total)}</span>
      </p>
      <Meter
        label={`${live.drone.name}, ${label}`}
        value={left}
        max={total}
        tone={left * 4 <= total ? 'bad' : tone}
        className="my-1"
      />
      <p className="text-xs text-muted">
        d20: {formatNumber(ownLeft)} / {formatNumber(ownTotal)}
      </p>
    </div>
  );
}

export function DroneDamage({ live }: { live: LiveDrone }): ReactElement {
  const { fighter, drone, now, life, shield, isDown, isRetreating } = live;
  const [points, setPoints] = useState<number>();
  const [unit, setUnit] = useState('bridged');
  function enter(command: typeof dronePlay.takeHit): void {
    if (points) fighter.send(command(drone.key, points, unit === 'own'));
    setPoints(undefined);
  }
  const retreat = (shieldIn: number): void =>
    fighter.send(dronePlay.set(drone.key, { shieldIn }), `${drone.name} retreats for ${counted(shieldIn, 'round')}`);
  const canRepair = !!points && life.left < life.total;
  return (
    <div className="space-y-2">
      <div className="flex gap-4">
        <Bar pool="life" live={live} />
        {shield.total > 0 && <Bar pool="shield" live={live} />}
      </div>
      {!isDown && shield.left < shield.total && (
        <p className="text-xs text-muted">
          {now.shieldIn !== undefined &&
            (isRetreating
              ? `It is out of the fight for ${counted(now.shieldIn, 'round')}, until its shield is back. `
              : `The shield refills after ${counted(now.shieldIn, 'round')} without a hit. `)}
          <button type="button" className="link" onClick={() => fighter.send(dronePlay.refillShield(drone.key))}>
            Refill it now
          </button>
        </p>
      )}
      {isRetreating && now.shieldIn !== undefined && (
        <div className="flex items-center gap-3">
          <p className="min-w-0 flex-1 text-xs text-muted">
            Rounds out, if you roll {droneRules(fighter.rules).shield.collapsed} yourself
          </p>
          <Stepper label={`${drone.name}, rounds out`} size="sm" min={1} value={now.shieldIn} onChange={retreat} />
        </div>
      )}
      <div className="flex flex-wrap gap-1.5">
        <div className="flex min-w-52 flex-[9] gap-1.5">
          <NumberField
            hideLabel
            label="Damage or repair"
            placeholder="Amount"
            max={LIMITS.number}
            className="w-21 shrink-0"
            value={points}
            onChange={setPoints}
          />
          <IdSelect hideLabel label="Counted in" className="flex-1" among={UNITS} value={unit} onChange={setUnit} />
        </div>
        <div className="flex grow gap-1.5 *:grow">
          <Button aria-disabled={!points || isDown} onClick={() => !isDown && enter(dronePlay.takeHit)}>
            <Zap className="text-bad" /> Take a hit
          </Button>
          <Button aria-disabled={!canRepair} onClick={() => canRepair && enter(dronePlay.repair)}>
            <Wrench className="text-good" /> Repair
          </Button>
        </div>
      </div>
    </div>
  );
}
