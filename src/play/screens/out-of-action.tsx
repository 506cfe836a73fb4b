import type { ReactElement } from 'react';
import { outOfAction } from '#play/life.ts';
import type { Fighter } from '#play/standing.ts';
import { oneLine } from '#core/rules/format.ts';
import { Citation } from '#sheet/screens/citation.tsx';

/** Why a fighter cannot act. Nothing for one who can. */
export function OutOfAction({ fighter }: { fighter: Fighter }): ReactElement | undefined {
  const out = outOfAction(fighter);
  return (
    out && (
      <p className="rounded-lg bg-raised px-2.5 py-1.5 text-xs">
        <b className="font-semibold text-bad">{oneLine(out.label)}:</b>{' '}
        {out.defends ? 'cannot act, but still defends.' : 'cannot act or defend.'} <Citation ruling="R94" />
      </p>
    )
  );
}
