import { CircleAlert, Minus, RotateCw } from 'lucide-react';
import { type ReactElement, useState } from 'react';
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
import { clipsFor } from '#play/supplies.ts';
import { supplies } from '#play/supply-commands.ts';
import { NoClipDialog } from './supplies.tsx';
import { LoadedRounds } from './technology/rounds.tsx';

interface ClipProps {
  weapon: { name: string; clip?: Value; reload?: Value };
  /** Since the last reload. */
  fired: number | undefined;
  onChange: (move: PoolMove, note: string) => void;
  status?: WeaponStatus;
  /** Takes the place of only counting the shot. */
  onShot?: () => void;
  /** Takes the place of only filling it. */
  onReload?: () => void;
  /** Spare ones, if a reload takes one. */
  clips?: number;
}

function Clip(props: ClipProps): ReactElement | undefined {
  const { weapon, fired = 0, onChange, status, onShot, onReload, clips } = props;
  const { name, clip, reload } = weapon;
  if (!clip) return undefined;
  const full = Math.min(clip.total, status?.stock ?? Infinity);
  const left = Math.max(0, Math.min(full, clip.total - fired));
  const canShoot = left > 0 && !status?.locks.length;
  // With no spare it leads to the ways of getting one, which a full gun may want too.
  const canPress = left < full || clips === 0;
  const takes = reload && (reload.total === 0 ? 'a passive action' : counted(reload.total, 'action'));
  function set(next: number, note: string): void {
    const most = clip!.total;
    if (next !== left) onChange({ loses: most - next - Math.min(most, fired), most }, `${name}: ${note}`);
  }
  return (
    <div className="mt-2 flex items-center gap-1.5 max-sm:[&>button]:min-h-11 max-sm:[&>button]:min-w-11">
      <div className="mr-1 min-w-0 flex-1 text-xs text-muted">
        <b className={left === 0 ? 'text-sm font-semibold text-bad' : 'text-sm font-semibold text-ink'}>
          {formatNumber(left)}
        </b>{' '}
        / {formatNumber(clip.total)}
        {status?.stock !== undefined && ` · ${formatNumber(status.stock - left)} spare`}
        {!!clips && ` · ${counted(clips, 'spare clip')}`}
        <Meter label={`${name}, clip`} value={left} max={clip.total} tone="warn" className="my-0.5" />
        {takes && `Reloads in ${takes}`}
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
          aria-label={clips === 0 ? `No spare clip to reload ${name}` : `Reload ${name}`}
          aria-disabled={!canPress}
          onClick={() => canPress && (onReload ? onReload() : set(full, 'reloaded'))}
        >
          {clips === 0 ? <CircleAlert className="text-warn" /> : <RotateCw />}{' '}
          {clips === 0 ? 'No spare clip' : 'Reload'}
        </Button>
      )}
    </div>
  );
}

/** The clip of a fighter's own weapon, which its module may have a say in. */
export function WeaponClip({ fighter, weapon }: { fighter: LiveFighter; weapon: Weapon }): ReactElement {
  const { vitals, send } = fighter;
  const status = statusOf(fighter, weapon);
  const clips = clipsFor(fighter, weapon)?.left;
  const [isAsking, setAsking] = useState(false);
  const reload = (): void => (clips === 0 ? setAsking(true) : send(supplies.reload(weapon.key)));
  return (
    <>
      <Clip
        weapon={weapon}
        fired={vitals.fired?.[weapon.key]}
        status={status}
        clips={clips}
        onChange={(move, note) => send(play.clip(weapon.key, move), note)}
        onShot={status.use && (() => send(play.shoot(weapon.key)))}
        onReload={status.stock === undefined ? reload : undefined}
      />
      <LoadedRounds fighter={fighter} weapon={weapon} />
      {isAsking && <NoClipDialog fighter={fighter} weapon={weapon} onClose={() => setAsking(false)} />}
    </>
  );
}
