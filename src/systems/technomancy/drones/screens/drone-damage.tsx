import { Wrench, Zap } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { LIMITS } from '#core/character/limits.ts';
import { counted, formatNumber } from '#core/rules/format.ts';
import { dice } from '#documents/dice.ts';
import { Button } from '#ui/button.tsx';
import { Meter } from '#ui/meter.tsx';
import { NumberField } from '#ui/number-field.tsx';
import { Select } from '#ui/select.tsx';
import { Stepper } from '#ui/stepper.tsx';
import { droneRules } from '#systems/technomancy/drones/drone.ts';
import { type Points, refillShield, repair, rollCollapse, takeHit } from '#systems/technomancy/drones/play.ts';
import type { LiveDrone } from './live-drone.ts';

const UNITS = [
  { value: 'bridged', label: 'life points' },
  { value: 'own', label: 'd20 hit points' },
];

function Bar({
  label,
  of,
  points,
  tone,
}: {
  label: string;
  of: string;
  points: Points;
  tone: 'good' | 'accent';
}): ReactElement {
  const { left, total, ownLeft, ownTotal } = points;
  return (
    <div className="min-w-0 flex-1">
      <p className="text-xs font-medium text-muted">{label}</p>
      <p>
        <b className="font-display text-2xl/7 font-semibold">{formatNumber(left)}</b>
        <span className="text-muted"> / {formatNumber(total)}</span>
      </p>
      <Meter
        label={`${of}, ${label}`}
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
  const { fighter, drone, now, life, shield, isDown, isRetreating, apply, set } = live;
  const [points, setPoints] = useState<number>();
  const [unit, setUnit] = useState('bridged');
  function enter(what: typeof takeHit): void {
    const collapse = rollCollapse(fighter.rules, dice);
    if (points) apply((stored) => what(fighter.rules, drone, stored, { points, isOwn: unit === 'own', collapse }));
    setPoints(undefined);
  }
  function refill(): void {
    apply((stored) => {
      const next = { ...stored };
      refillShield(next);
      return { next, note: `${drone.name}: shield refilled` };
    });
  }
  const canRepair = !!points && life.left < life.total;
  return (
    <div className="space-y-2">
      <div className="flex gap-4">
        <Bar label="Life" of={drone.name} points={life} tone="good" />
        {shield.total > 0 && <Bar label="Shield" of={drone.name} points={shield} tone="accent" />}
      </div>
      {!isDown && shield.left < shield.total && (
        <p className="text-xs text-muted">
          {now.shieldIn !== undefined &&
            (isRetreating
              ? `It is out of the fight for ${counted(now.shieldIn, 'round')}, until its shield is back. `
              : `The shield refills after ${counted(now.shieldIn, 'round')} without a hit. `)}
          <button type="button" className="link" onClick={refill}>
            Refill it now
          </button>
        </p>
      )}
      {isRetreating && now.shieldIn !== undefined && (
        <div className="flex items-center gap-3">
          <p className="min-w-0 flex-1 text-xs text-muted">
            Rounds out, if you roll {droneRules(fighter.rules).shield.collapsed} yourself
          </p>
          <Stepper
            label={`${drone.name}, rounds out`}
            size="sm"
            min={1}
            value={now.shieldIn}
            onChange={(shieldIn) => set({ shieldIn }, `${drone.name} retreats for ${counted(shieldIn, 'round')}`)}
          />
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
          <Select
            hideLabel
            label="Counted in"
            className="flex-1"
            value={unit}
            options={UNITS}
            onChange={({ target }) => setUnit(target.value)}
          />
        </div>
        <div className="flex grow gap-1.5 *:grow">
          <Button aria-disabled={!points || isDown} onClick={() => !isDown && enter(takeHit)}>
            <Zap className="text-bad" /> Take a hit
          </Button>
          <Button aria-disabled={!canRepair} onClick={() => canRepair && enter(repair)}>
            <Wrench className="text-good" /> Repair
          </Button>
        </div>
      </div>
    </div>
  );
}
