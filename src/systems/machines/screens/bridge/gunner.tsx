import { Crosshair } from 'lucide-react';
import { type ReactElement, use } from 'react';
import { formatNumber } from '#core/rules/format.ts';
import { WeaponClip } from '#play/screens/clip.tsx';
import { StartAttack } from '#play/screens/combat-cards.tsx';
import { outOfAction } from '#play/life.ts';
import { RollButton } from '#play/screens/roll-button.tsx';
import { factsOf, roundsLeft, statusOf, weaponOf } from '#play/weapons.ts';
import { Button } from '#ui/button.tsx';
import { toast } from '#ui/toast.tsx';
import type { StationProps } from './props.ts';
import { Badge } from '#ui/badge.tsx';
import { hasHadItsRound } from '#systems/machines/play/guns.ts';

/** One mount: its gun, its clip, and a shot. */
export function Gunner({ ship, station }: StationProps): ReactElement | undefined {
  const attackWith = use(StartAttack);
  const weapon = weaponOf(ship, station.gun);
  if (!weapon) return undefined;
  const { name, specials, penetration } = weapon;
  const { locks, stock, isDisposable } = statusOf(ship, weapon);
  // The station's own lock is in the card's heading already.
  const faults = locks.filter((lock) => lock !== station.lock);
  const isEmpty = !!weapon.clip && roundsLeft(ship, weapon, stock) === 0;
  const hasActed = hasHadItsRound(ship.vitals, weapon);
  const out = outOfAction(ship)?.label;
  const bar =
    (out && `${out}: the ship cannot fire.`) ??
    station.lock ??
    faults[0] ??
    (isEmpty && (isDisposable ? 'None left.' : 'The clip is empty. Reload first.'));
  const pierces = penetration.total > 0 ? [`Ignores ${formatNumber(penetration.total)} AT`] : [];
  return (
    <div>
      <div className="flex items-start justify-between gap-2">
        <h4 className="min-w-0 font-semibold">{name}</h4>
        {hasActed && <Badge className="shrink-0 py-0!">Used this round</Badge>}
      </div>
      <p className="mb-2 text-xs text-muted">{[...factsOf(weapon, specials), ...pierces].join(' · ')}</p>
      <div className="grid grid-cols-[1fr_2fr] gap-1.5">
        <RollButton
          fighter={ship}
          label="Attack"
          rollable={{ name: `${name}, Attack`, value: weapon.attack, as: 'attack' }}
        />
        <Button
          className="rounded-xl"
          aria-label={`Fire ${name}`}
          aria-disabled={!!bar}
          onClick={() => (bar ? toast(bar, { topic: 'locked' }) : attackWith(weapon))}
        >
          <Crosshair className="text-accent" /> Fire
        </Button>
      </div>
      <WeaponClip fighter={ship} weapon={weapon} />
      {isDisposable && <p className="mt-1 text-xs text-muted">To restock, buy more in the Hangar.</p>}
      {faults.length > 0 && <p className="mt-1.5 text-xs text-bad">{faults.join(' ')}</p>}
    </div>
  );
}
