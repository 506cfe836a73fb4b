import type { ReactElement } from 'react';
import type { MachineDamage } from '#play/vitals.ts';
import type { Sheet } from '#core/engine/sheet.ts';
import { formatNumber } from '#core/rules/format.ts';
import { moved, type PoolMove } from '#play/pool.ts';
import { Pool } from './pool.tsx';

interface ShieldPoolProps {
  of?: string;
  shield: Sheet['shield'];
  damage: MachineDamage;
  isPowered?: boolean;
  change: (recipe: (draft: MachineDamage) => void, note: string) => void;
}

export function ShieldPool({
  of,
  shield,
  damage,
  isPowered = true,
  change,
}: ShieldPoolProps): ReactElement | undefined {
  if (!shield) return undefined;
  const { life, defence, regeneration } = shield;
  function set(move: PoolMove, note: string): void {
    change((draft) => {
      const lost = moved(draft.shieldLost, move);
      draft.shieldLost = lost;
      if (lost < (draft.shieldLostBefore ?? 0)) draft.shieldLostBefore = lost;
    }, note);
  }
  return (
    <Pool
      name="Shield"
      of={of}
      tone="accent"
      left={Math.max(0, life.total - (damage.shieldLost ?? 0))}
      total={life.total}
      onChange={set}
    >
      Defends at {formatNumber(defence.total)}.{' '}
      {isPowered
        ? `Regains ${formatNumber(regeneration.total)} in a round without a hit.`
        : 'Needs a running cell to regenerate.'}
    </Pool>
  );
}
