import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { Card } from '#sheet/screens/card.tsx';
import { counted, oneLine } from '#core/rules/format.ts';
import type { LiveFighter } from '#play/live-fighter.ts';
import { Button } from '#ui/button.tsx';
import { IconButton } from '#ui/icon-button.tsx';
import { runningNow } from '#systems/technomancy/devices/play.ts';
import { canRenew, endRunning, renew } from '#systems/technomancy/running.ts';

/** Effects that run down with each round. */
export function RunningCard({ fighter }: { fighter: LiveFighter }): ReactElement {
  const { sheet, change } = fighter;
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
                <Button
                  size="sm"
                  aria-label={`Renew ${name}`}
                  onClick={() => change((draft) => renew(draft, one), `Renewed ${name}`)}
                >
                  Renew
                </Button>
              )}
              <IconButton
                size="sm"
                label={`End ${name}`}
                onClick={() =>
                  change((draft) => endRunning(sheet, draft, (other) => other.key === key), `Ended ${name}`)
                }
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
