import { Zap } from 'lucide-react';
import type { ReactElement } from 'react';
import { Explained } from '#sheet/screens/explained.tsx';
import { formatCredits } from '#core/rules/format.ts';
import { entriesOf } from '#core/rules/rules.ts';
import type { Entry } from '#core/rules/schema/entries.ts';
import { useEdit } from '#documents/screens/open-character.ts';
import { useRules } from '#documents/screens/use-rules.ts';
import { Button, buttonClass } from '#ui/button.tsx';
import { Popover } from '#ui/popover.tsx';
import { toast } from '#ui/toast.tsx';
import { Locks } from './locks.tsx';
import { useDeal } from './use-deal.ts';

function Source({ entry, onBought }: { entry: Entry; onBought: () => void }): ReactElement {
  const edit = useEdit();
  const { price, running, recipe, ...deal } = useDeal(entry.id);
  // A source that cannot run supplies nothing, so here that is a lock.
  const locks = [...deal.locks, ...deal.activeLocks];

  function take(): void {
    edit(`Buy ${entry.name}`, recipe);
    if (entry.kind === 'equipment') toast(`${entry.name} added to your gear.`);
    onBought();
  }

  return (
    <li className="space-y-1 py-2.5 first:pt-0 last:pb-0">
      <div className="flex items-center gap-3">
        <p className="flex-1">
          <b className="block font-semibold">{entry.name}</b>
          <span className="text-xs">
            <Explained value={price}>{formatCredits(price.total)}</Explained>
            {running && ` · ${running}`}
          </span>
        </p>
        <Button
          size="sm"
          aria-label={`Buy ${entry.name}`}
          aria-disabled={locks.length > 0}
          onClick={() => locks.length === 0 && take()}
        >
          Buy
        </Button>
      </div>
      <p className="text-xs text-muted">{entry.summary}</p>
      <Locks locks={locks} />
    </li>
  );
}

/** Power can be bought where it is needed, without a trip to the shop. */
export function PowerSources({ asLink }: { asLink?: boolean }): ReactElement {
  const sources = entriesOf(useRules(), 'equipment', 'technology').filter(({ tags }) => tags?.includes('power-source'));
  return (
    <Popover
      label="Power sources"
      className={asLink ? 'link' : buttonClass()}
      content={(close) => (
        <ul className="divide-y">
          {sources.map((entry) => (
            <Source key={entry.id} entry={entry} onBought={close} />
          ))}
        </ul>
      )}
    >
      {!asLink && <Zap />}
      Buy a power source
    </Popover>
  );
}
