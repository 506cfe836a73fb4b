import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { counted, oneLine } from '#core/rules/format.ts';
import type { LiveFighter } from '#play/live-fighter.ts';
import { CommandButton } from '#play/screens/command-button.tsx';
import { Card } from '#sheet/screens/card.tsx';
import { runningNow } from '#systems/technomancy/devices/play.ts';
import { canRenew, runningPlay } from '#systems/technomancy/running.ts';
import { IconButton } from '#ui/icon-button.tsx';

/** Effects that run down with each round. */
export function RunningCard({ fighter }: { fighter: LiveFighter }): ReactElement {
  const running = runningNow(fighter);
  return (
    <Card title="Running effects" className="col-span-full">
      {running.length === 0 && (
        <p className="flex min-h-10 items-center text-xs text-muted">
          None. What you start below runs down with each Next round.
        </p>
      )}
      <ul className="flex flex-wrap gap-1.5">
        {running.map((one) => {
          const { key, rounds } = one;
          const name = oneLine(one.name);
          return (
            <li
              key={key}
              className="flex min-h-10 max-w-full items-center gap-2 rounded-lg border border-accent/30 bg-accent-soft pr-1 pl-2.5"
            >
              <p className="min-w-0 text-[0.8125rem] wrap-anywhere">
                <b className="font-semibold">{name}</b> {counted(rounds, 'round')} left
              </p>
              {canRenew(one) && (
                <CommandButton
                  aria-label={`Renew ${name}`}
                  fighter={fighter}
                  sends={runningPlay.renew(key)}
                  note={`Renewed ${name}`}
                >
                  Renew
                </CommandButton>
              )}
              <IconButton
                size="sm"
                label={`End ${name}`}
                onClick={() => fighter.send(runningPlay.end(key), `Ended ${name}`)}
              >
                <X />
              </IconButton>
            </li>
          );
        })}
      </ul>
    </Card>
  );
}
