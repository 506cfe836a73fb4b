import { Minus, RotateCw } from 'lucide-react';
import type { ReactElement } from 'react';
import type { WeaponStatus } from '#play/hooks.ts';
import { statusOf } from '#play/weapons.ts';
import type { Value } from '#core/engine/sheet.ts';
import type { Weapon } from '#systems/gear/lines.ts';
import { counted, formatNumber } from '#core/rules/format.ts';
import type { LiveFighter } from '#play/live-fighter.ts';
import { Button } from '#ui/button.tsx';
import { REPEATS } from '#ui/ignore-double-clicks.ts';
import { Meter } from '#ui/meter.tsx';
import { play } from '#play/fighter-commands.ts';
import type { PoolMove } from '#play/pool.ts';

interface ClipProps {
  weapon: { name: string; clip?: Value; reload?: Value };
  /** Since the last reload. */
  fired: number | undefined;
  onChange: (move: PoolMove, note: string) => void;
  status?: WeaponStatus;
  /** Takes the place of only counting the shot. */
  onShot?: () => void;
}

export function Clip({ weapon, fired = 0, onChange, status, onShot }: ClipProps): ReactElement | undefined {
  const { name, clip, reload } = weapon;
  if (!clip) return undefined;
  const full = Math.min(clip.total, status?.stock ?? Infinity);
  const left = Math.max(0, Math.min(full, clip.total - fired));
  const canShoot = left > 0 && !status?.locks.length;
  const takes = reload && (reload.total === 0 ? 'a passive action' : counted(reload.total, 'action'));
  function set(next: number, note: string): void {
    const most = clip!.total;
    if (next !== left) onChange({ loses: most - next - Math.min(most, fired), most }, `${name}: ${note}`);
  }
  return (
    <div className="mt-2 flex items-center gap-1.5">
      <div className="mr-1 min-w-0 flex-1 text-xs text-muted">
        <b className={left === 0 ? 'text-sm font-semibold text-bad' : 'text-sm font-semibold text-ink'}>
          {formatNumber(left)}
        </b>{' '}
        / {formatNumber(clip.total)}
        {status?.stock !== undefined && ` · ${formatNumber(status.stock - left)} spare`}
        {takes && ` · reloads in ${takes}`}
        <Meter label={`${name}, clip`} value={left} max={clip.total} tone="warn" className="mt-0.5" />
      </div>
      <Button
        size="sm"
        square
        aria-label={`Spend a shot of ${name}`}
        aria-disabled={!canShoot}
        {...REPEATS}
        onClick={() => canShoot && (onShot ? onShot() : set(left - 1, `a shot, ${left - 1} left`))}
      >
        <Minus />
      </Button>
      {!status?.isDisposable && (
        <Button
          size="sm"
          aria-label={`Reload ${name}`}
          aria-disabled={left === full}
          onClick={() => set(full, 'reloaded')}
        >
          <RotateCw /> Reload
        </Button>
      )}
    </div>
  );
}

/** The clip of a fighter's own weapon, which its module may have a say in. */
export function WeaponClip({ fighter, weapon }: { fighter: LiveFighter; weapon: Weapon }): ReactElement {
  const { vitals, send } = fighter;
  const status = statusOf(fighter, weapon);
  return (
    <Clip
      weapon={weapon}
      fired={vitals.fired?.[weapon.key]}
      status={status}
      onChange={(move, note) => send(play.clip(weapon.key, move), note)}
      onShot={status.use && (() => send(play.shoot(weapon.key)))}
    />
  );
}
