import type { ReactElement } from 'react';
import type { Vitals } from '#play/vitals.ts';
import type { Sheet } from '#core/engine/sheet.ts';
import { formatNumber } from '#core/rules/format.ts';
import type { PoolMove } from '#play/pool.ts';
import { Pool } from './pool.tsx';

interface ShieldPoolProps {
  of?: string;
  shield: Sheet['shield'];
  damage: Vitals;
  isPowered?: boolean;
  /** For one that is not the book's, in place of its figures. */
  note?: string;
  onChange: (move: PoolMove, note: string) => void;
}

export function ShieldPool({
  of,
  shield,
  damage,
  isPowered = true,
  note,
  onChange,
}: ShieldPoolProps): ReactElement | undefined {
  if (!shield) return undefined;
  const { life, defence, regeneration } = shield;
  const regains = isPowered
    ? `Regains ${formatNumber(regeneration.total)} in a round without a hit.`
    : 'Needs a running cell to regenerate.';
  return (
    <Pool
      name="Shield"
      of={of}
      tone="accent"
      left={Math.max(0, life.total - (damage.shieldLost ?? 0))}
      total={life.total}
      onChange={onChange}
    >
      {note ?? `Defends at ${formatNumber(defence.total)}. ${regains}`}
    </Pool>
  );
}
