import { Lock } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { type Goal, mayOpen } from '#core/advice/unlock/goal.ts';
import type { Fault } from '#core/engine/sheet.ts';
import { Unlock } from './unlock.tsx';

interface LocksProps {
  locks: Fault[];
  id?: string;
  /** The option, if the ways to it should be named. */
  goal?: Goal;
}

/** Goes after the reasons, in a wrapping row. Being short of points locks whole screens, so that waits to be asked. */
export function HowToUnlock({ locks, goal }: LocksProps): ReactElement | undefined {
  const [isAsked, setAsked] = useState(false);
  if (!goal || !mayOpen(locks)) return undefined;
  const isPlain = locks.every(({ code }) => code === 'overspent' || code === 'secondary-minimum');
  return (
    <>
      {isPlain && (
        <button
          type="button"
          aria-label="How to unlock"
          aria-expanded={isAsked}
          className="relative -m-1 cursor-pointer rounded-sm p-1 text-xs text-muted underline decoration-dotted underline-offset-2 hover:text-accent"
          onClick={() => setAsked(!isAsked)}
        >
          How?
        </button>
      )}
      {(isAsked || !isPlain) && <Unlock goal={goal} />}
    </>
  );
}

/** Every reason why an option is locked, in the open. */
export function Locks({ locks, id, goal }: LocksProps): ReactElement | undefined {
  if (locks.length === 0) return undefined;
  return (
    <div className="flex flex-wrap items-end gap-x-2 gap-y-0.5">
      <ul id={id} className="space-y-0.5 text-xs text-muted has-[+button]:max-w-[calc(100%-2.5rem)]">
        {locks.map(({ message }) => (
          <li key={message} className="flex gap-1.5">
            <Lock aria-label="Locked" className="mt-0.5 size-3 shrink-0" />
            {message}
          </li>
        ))}
      </ul>
      <HowToUnlock locks={locks} goal={goal} />
    </div>
  );
}
