import type { ReactElement } from 'react';
import { Explained } from '#sheet/screens/explained.tsx';
import { weaponInHand } from '#play/initiative.ts';
import { moduleShield } from '#play/shield.ts';
import { fatigueLeft, inPlay, lifeLeft, shieldLeft } from '#play/standing.ts';
import { statusOf } from '#play/weapons.ts';
import { formatNumber } from '#core/rules/format.ts';
import { Meter } from '#ui/meter.tsx';
import type { Participant } from '#play/encounter/participant.ts';

/** Life, shield and fatigue, and under them the figures that a fight asks for. */
export function Glance({ fighter }: { fighter: Participant }): ReactElement {
  const { name, sheet } = fighter;
  const weapon = weaponInHand(fighter);
  const raised = moduleShield(fighter);
  const pools = [
    { label: 'Life', tone: 'good', left: lifeLeft(fighter), total: sheet.values['life-points'].total },
    { label: 'Shield', tone: 'accent', left: shieldLeft(fighter), total: sheet.shield?.life.total },
    { label: 'Fatigue', tone: 'violet', left: fatigueLeft(fighter), total: sheet.values.fatigue.total },
  ] as const;
  const figures = {
    Attack: statusOf(fighter, weapon).unguided ?? inPlay(fighter, weapon.attack, 'attack'),
    Damage: weapon.damage,
    Defence: inPlay(fighter, sheet.values.defence),
    PhR: inPlay(fighter, sheet.values['physical-resistance']),
  };
  return (
    <div className="col-span-full space-y-1.5 text-xs text-muted @3xl:col-span-1">
      <div className="flex gap-3">
        {pools.map(
          ({ label, tone, left, total }) =>
            total !== undefined && (
              <div key={label} className="flex-1 whitespace-nowrap">
                {label} <b className="text-sm text-ink">{formatNumber(left)}</b>/{formatNumber(total)}
                <Meter label={label} value={left} max={total} tone={left * 4 <= total ? 'bad' : tone} />
              </div>
            ),
        )}
      </div>
      <div className="flex flex-wrap items-baseline gap-x-3">
        {Object.entries(figures).map(
          ([label, value]) =>
            value && (
              <span key={label}>
                {label} <Explained value={value} of={name} className="font-semibold text-ink" />
              </span>
            ),
        )}
        {raised && (
          <span>
            {raised.source.label} <b className="font-semibold text-ink">{formatNumber(raised.left)}</b>
          </span>
        )}
        <span className="basis-full">
          AT {sheet.armour.map((one) => `${one.abbreviation} ${one.protection.total}`).join(' · ')}
        </span>
      </div>
    </div>
  );
}
