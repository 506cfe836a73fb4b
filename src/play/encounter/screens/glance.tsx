import type { ReactElement } from 'react';
import type { Value } from '#core/engine/sheet.ts';
import { Explained } from '#sheet/screens/explained.tsx';
import { weaponInHand } from '#play/initiative.ts';
import { moduleShield } from '#play/shield.ts';
import { fatigueLeft, inPlay, lifeLeft, shieldLeft } from '#play/standing.ts';
import { statusOf } from '#play/weapons.ts';
import { formatNumber } from '#core/rules/format.ts';
import { Meter } from '#ui/meter.tsx';
import type { Participant } from '#play/encounter/participant.ts';
import { Marks, marksOf } from './marks.tsx';

/** As they stand now, with the weapon in hand. */
export function figuresOf(
  fighter: Participant,
): Record<'Attack' | 'Damage' | 'Defence' | 'PhR' | 'MR', Value | undefined> {
  const [weapon, { values }] = [weaponInHand(fighter), fighter.sheet];
  return {
    Attack: statusOf(fighter, weapon).unguided ?? inPlay(fighter, weapon.attack, 'attack'),
    Damage: weapon.damage,
    Defence: fighter.sheet.creature?.damageResistance
      ? undefined
      : (fighter.sheet.deployed?.defence(fighter) ?? inPlay(fighter, values.defence)),
    PhR: inPlay(fighter, values['physical-resistance']),
    MR: fighter.sheet.ship ? undefined : inPlay(fighter, values['mental-resistance']),
  };
}

/** Life, shield and fatigue, and under them the figures that a fight asks for, and what ails them. */
export function Glance({ fighter }: { fighter: Participant }): ReactElement {
  const { name, sheet } = fighter;
  const raised = moduleShield(fighter);
  const pools = [
    { label: 'Life', tone: 'good', left: lifeLeft(fighter), total: sheet.values['life-points'].total },
    { label: 'Shield', tone: 'accent', left: shieldLeft(fighter), total: sheet.shield?.life.total },
    {
      label: 'Fatigue',
      tone: 'violet',
      left: fatigueLeft(fighter),
      total: sheet.isMachine ? undefined : sheet.values.fatigue.total,
    },
  ] as const;
  return (
    <div className="space-y-1.5 text-xs text-muted">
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
      <dl className="flex gap-1 text-center">
        {Object.entries(figuresOf(fighter)).map(
          ([label, value]) =>
            value && (
              <div key={label} className="flex-1 rounded-lg bg-raised pt-1">
                <dt>{label}</dt>
                <dd>
                  <Explained
                    value={value}
                    of={name}
                    className="min-h-6 w-full rounded-lg font-display text-base font-semibold text-ink hover:text-accent max-sm:min-h-11"
                  />
                </dd>
              </div>
            ),
        )}
      </dl>
      {raised && (
        <p>
          {raised.source.label} <b className="font-semibold text-ink">{formatNumber(raised.left)}</b>
        </p>
      )}
      <div className="flex flex-wrap gap-1 empty:hidden">
        <Marks marks={marksOf(fighter)} />
      </div>
    </div>
  );
}
