import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { formatNumber } from '#core/rules/format.ts';
import type { Participant } from '#play/encounter/participant.ts';
import { canAct } from '#play/initiative.ts';
import { lifeLeft } from '#play/standing.ts';
import { classes } from '#ui/classes.ts';
import { Meter } from '#ui/meter.tsx';
import { marksOf } from './marks.tsx';
import { type Open, STATE } from './parts.ts';

/** A pip of life for each of a group, which opens that member. */
export function Pips({ members, onOpen }: { members: Participant[]; onOpen: Open }): ReactElement[] {
  return members.map((one, index) => {
    const [left, total, marks] = [lifeLeft(one), one.sheet.values['life-points'].total, marksOf(one)];
    const life = `${one.name}: ${formatNumber(left)} of ${formatNumber(total)} life`;
    const label = [life, ...marks.map(({ text }) => text)].join(', ');
    return (
      <button
        key={one.entry.id}
        type="button"
        aria-label={label}
        title={label}
        className={classes(
          'relative grid size-11 shrink-0 content-center rounded-md border border-line-strong/60 px-1.5 text-xs font-semibold hover:border-accent sm:size-6 sm:px-0.5 sm:text-[0.625rem]/3',
          canAct(one) ? 'bg-page' : 'border-dashed text-muted',
        )}
        onClick={() => onOpen(one, STATE)}
      >
        {canAct(one) ? (
          <>
            {/ (\d{1,2})$/.exec(one.name)?.[1] ?? index + 1}
            <Meter value={left} max={total} tone={left * 4 <= total ? 'bad' : left < total ? 'warn' : 'good'} />
            {marks.length > 0 && <span className="absolute -top-0.5 -right-0.5 size-2 rounded-full bg-warn" />}
          </>
        ) : (
          <X className="mx-auto size-3.5" />
        )}
      </button>
    );
  });
}
