import { PowerOff } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Goal } from '#core/advice/unlock/goal.ts';
import type { Fault } from '#core/engine/sheet.ts';
import { HowToUnlock } from './locks.tsx';
import { PowerSources } from './power-sources.tsx';

/** Why a technology cannot be active, with the cure where it is power. */
export function ActiveLocks({ locks, goal }: { locks: Fault[]; goal?: Goal }): ReactElement | undefined {
  if (locks.length === 0) return undefined;
  return (
    <div className="flex flex-wrap items-end gap-x-2 gap-y-0.5">
      <div className="max-w-[calc(100%-2.5rem)] space-y-0.5">
        {locks.map(({ message, subject }) => (
          <p key={message} className="flex gap-1.5 text-xs text-warn">
            <PowerOff aria-label="Cannot be active" className="mt-0.5 size-3 shrink-0" />
            <span>
              {message} {subject === 'power-units' && <PowerSources asLink />}
            </span>
          </p>
        ))}
      </div>
      <HowToUnlock locks={locks} goal={goal} />
    </div>
  );
}
