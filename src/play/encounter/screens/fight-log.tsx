import { memo, type ReactElement, useState } from 'react';
import type { Log } from '#play/play-record.ts';
import { CopyRoll } from '#play/screens/copy-roll.tsx';
import { Button } from '#ui/button.tsx';

const LATEST = 20;

const Line = memo(function Line({ at, text }: Log[number]): ReactElement {
  return (
    <li className="flex items-center gap-1 wrap-anywhere text-muted first:text-ink">
      <p className="min-w-0 flex-1 py-1">
        <span>{text}</span>{' '}
        <time className="text-[0.6875rem] whitespace-nowrap text-muted">
          {new Date(at).toLocaleTimeString([], { timeStyle: 'short' })}
        </time>
      </p>
      <CopyRoll isBare text={text} />
    </li>
  );
});

/** The latest first. Beside the order it takes the height that is left, and scrolls. */
export const FightLog = memo(function FightLog({ log = [] }: { log?: Log }): ReactElement {
  const [isWhole, setWhole] = useState(false);
  return (
    <section className="panel flex min-h-32 flex-1 flex-col pt-2.5 pb-1">
      <h2 className="eyebrow px-3 text-accent">Log</h2>
      <div className="relative min-h-0 overflow-y-auto pr-1 pl-3">
        {log.length === 0 && <p className="py-1 text-muted">Rolls and changes will be listed here.</p>}
        <ol aria-label="Log" className="divide-y divide-line/60 text-[0.8125rem]/4.5">
          {log.slice(0, isWhole ? undefined : LATEST).map(({ at, text }, index) => (
            <Line key={log.length - index} at={at} text={text} />
          ))}
        </ol>
        {log.length > LATEST && (
          <Button variant="ghost" size="sm" className="w-full max-sm:min-h-11" onClick={() => setWhole(!isWhole)}>
            {isWhole ? 'Show fewer' : `Show all ${log.length}`}
          </Button>
        )}
      </div>
    </section>
  );
});
