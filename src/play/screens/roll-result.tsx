import type { ReactElement } from 'react';
import { Sum } from '#sheet/screens/breakdown.tsx';
import type { Outcome } from '#play/check.ts';
import { formatNumber } from '#core/rules/format.ts';
import { Badge } from '#ui/badge.tsx';

export function RollResult({ outcome: { total, reached, kind, lines } }: { outcome: Outcome }): ReactElement {
  return (
    <div className="animate-fade rounded-xl bg-raised px-3.5 py-2.5 text-[0.8125rem]">
      <p className="mb-1 flex flex-wrap items-baseline gap-x-3">
        <b className="font-display text-4xl font-bold text-accent">{formatNumber(total)}</b>{' '}
        <span className="flex-1 font-display text-lg font-semibold">{reached}</span>{' '}
        {kind === 'open' && <Badge tone="good">Open roll</Badge>}
        {kind === 'fumble' && <Badge tone="bad">Fumble</Badge>}
      </p>
      <Sum lines={lines} total={total} label="Result" />
    </div>
  );
}
